import type { Frame, Moment } from "gaam";

export type Input = { values: readonly number[] };

/** A call's range, and its items as they were when it was called. */
export function rangeOf(call: Frame) {
  const { low, high } = call.values("low", "high");
  const items = call.argument("values").numbers().slice(Math.max(0, low), Math.max(0, high));
  return { low, high, items, last: high - 1, size: items.length };
}

/** A call of `merge` as it is now, or as it was at its end. */
export function mergeOf(now: Moment, call = now.running("merge")) {
  const frame = call.returnedAt === undefined ? call : now.asOf(call.returnedAt).running("merge");
  const [{ low, high, items }, { middle }, merged] = [
    rangeOf(call),
    call.values("middle"),
    frame.variable("merged").items(),
  ];
  const or = (name: string, initial: number) => Number(frame.variable(name).integer ?? initial);
  // An item came from the index that was read as it was appended, which tells equal items apart.
  const sources = merged.map(({ writtenAt = now.step, number }) => {
    const slots = frame.variable("values").asOf(writtenAt).items();
    const read = slots.findIndex((slot) => slot.justRead && slot.number === number);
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

/** The latest move of a merge, and the two fronts that it chose between. */
export function moveOf(now: Moment) {
  const { low, middle, high, items, sources, i, j } = mergeOf(now);
  const [source = low, size, place] = [sources.at(-1), high - low, sources.length];
  const [isRight, item = 0] = [source >= middle, items[source - low]];
  const fronts = isRight ? [i, j - 1] : [i - 1, j];
  const [left, right] = fronts.map((index, side) =>
    index < (side ? high : middle) ? items[index - low] : undefined,
  );
  return { source, isRight, fronts, left, right, item, gain: isRight ? middle - i : 0, size, place };
}

/** What a returning call of `merge_sort` got from its two halves and from its merge. */
export function partsOf(now: Moment) {
  const call = now.running("merge_sort");
  const results = (name: string) =>
    now
      .calls(name)
      .flatMap(({ caller, result }) => (caller?.calledAt === call.calledAt ? result.number : []));
  const [[left = 0, right = 0], [across = 0]] = [results("merge_sort"), results("merge")];
  return { left, right, across, count: call.result.number, size: rangeOf(call).size };
}
