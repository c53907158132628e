import type { Frame, Moment, Slot } from "gaam";

export type Input = { values: readonly number[] };

export const numbersOf = (list: Slot): number[] => list.items().map(({ number }) => number);

/** A call's range, and its items as they were when it was called. */
export function rangeOf(call: Frame) {
  const [low, high] = [call.argument("low").number, call.argument("high").number];
  return { low, high, items: numbersOf(call.argument("values")).slice(Math.max(0, low), Math.max(0, high)) };
}

/** The innermost call of a function, where a trigger promises that there is one. */
export function callOf(now: Moment, name: string): Frame {
  const call = now.frame(name);
  if (!call) throw new Error(`${name} is not running`);
  return call;
}

/** A call of `merge` as it is now, or as it was at its end. */
export function mergeOf(now: Moment, call = callOf(now, "merge")) {
  const frame = call.returnedAt === undefined ? call : callOf(now.asOf(call.returnedAt), "merge");
  const { low, high, items } = rangeOf(call);
  const middle = call.argument("middle").number;
  const or = (name: string, initial: number) =>
    frame.variable(name).kind === "integer" ? frame.variable(name).number : initial;
  const [values, merged] = [frame.variable("values"), frame.variable("merged").items()];
  // An item came from the index that was read as it was appended, which tells equal items apart.
  const sources = merged.map(({ writtenAt = now.step, number }) => {
    const read = values
      .asOf(writtenAt)
      .items()
      .findIndex((slot) => slot.justRead && slot.number === number);
    return read >= 0 ? read : low + items.indexOf(number);
  });
  return {
    low,
    middle,
    high,
    items,
    merged,
    sources,
    i: or("i", low),
    j: or("j", middle),
    crossings: or("crossings", 0),
  };
}

export type Merge = ReturnType<typeof mergeOf>;

/** The latest move of a merge, and the two fronts that it chose between. */
export function moveOf(now: Moment) {
  const { low, middle, high, items, sources, i, j } = mergeOf(now);
  const source = sources.at(-1) ?? low;
  const isRight = source >= middle;
  const fronts = isRight ? [i, j - 1] : [i - 1, j];
  const [left, right] = fronts.map((index, side) =>
    index < (side ? high : middle) ? items[index - low] : undefined,
  );
  return {
    source,
    isRight,
    fronts,
    left,
    right,
    item: items[source - low] ?? 0,
    gain: isRight ? middle - i : 0,
    size: high - low,
    place: sources.length,
  };
}

/** What a returning call of `merge_sort` got from its two halves and from its merge. */
export function partsOf(now: Moment) {
  const call = callOf(now, "merge_sort");
  const results = (name: string) =>
    now
      .calls(name)
      .filter(({ caller }) => caller?.calledAt === call.calledAt)
      .map(({ result }) => result.number);
  const [[left = 0, right = 0], [across = 0]] = [results("merge_sort"), results("merge")];
  return { left, right, across, count: call.result.number };
}

/** By trying every pair. */
export const inversionsOf = (items: readonly number[]): number =>
  items.reduce((count, item, at) => count + items.slice(at + 1).filter((later) => later < item).length, 0);

export const inOrder = (items: readonly number[]): number[] => [...items].sort((a, b) => a - b);
