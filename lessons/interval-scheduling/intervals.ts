import type { Interval, Now, Rows, Slot } from "gaam";

export type Input = { intervals: Rows };

/** One of the input's intervals. Equal ones have the same label, but different names. */
export type Given = Interval & { index: number; label: string; name: string };

export const labelOf = ({ start, end }: Interval): string => `(${start}, ${end})`;
export const overlap = (a: Interval, b: Interval): boolean => a.start < b.end && b.start < a.end;

export const intervalsIn = (slot: Slot): Interval[] =>
  slot.items().map((item) => ({ start: item.at(0).number, end: item.at(1).number }));

export const givenOf = ({ intervals }: Input): Given[] =>
  intervals.map(([start = 0, end = 0], index) => {
    const [label, twins] = [
      labelOf({ start, end }),
      intervals.slice(0, index).filter(([a, b]) => a === start && b === end),
    ];
    return { start, end, index, label, name: twins.length > 0 ? `${label} #${twins.length + 1}` : label };
  });

/** Which of the input's intervals these are, using each at most once and leaving out strangers. */
export function identify(some: readonly Interval[], given: readonly Given[]): Given[] {
  const unused = [...given];
  return some.flatMap((interval) => {
    const at = unused.findIndex(({ label }) => label === labelOf(interval));
    return at < 0 ? [] : unused.splice(at, 1);
  });
}

export function clashIn(some: readonly Interval[]): [Interval, Interval] | undefined {
  for (const [at, later] of some.entries())
    for (const earlier of some.slice(0, at)) if (overlap(earlier, later)) return [earlier, later];
}

/** For each interval, the most that a schedule ending with it can have: by dynamic programming, with no greed. */
export function chains(some: readonly Interval[]) {
  const known: { end: number; count: number }[] = [];
  for (const { start, end } of some.toSorted((a, b) => a.start - b.start))
    known.push({
      end,
      count: 1 + Math.max(0, ...known.map((other) => (other.end <= start ? other.count : 0))),
    });
  return known;
}

export const optimum = (some: readonly Interval[]): number =>
  Math.max(0, ...chains(some).map(({ count }) => count));

/** The best way to go on from some choices. It is built from the right, so as to differ from the listing's. */
export function bestAfter(chosen: readonly Interval[], given: readonly Given[]): Given[] {
  const [from, rest] = [Math.max(...chosen.map(({ end }) => end)), [] as Given[]];
  for (const interval of given.toSorted((a, b) => b.start - a.start || a.end - b.end))
    if (interval.start >= from && interval.end <= (rest[0]?.start ?? interval.end)) rest.unshift(interval);
  return rest;
}

export function accepts({ result, input }: Now<Input>): boolean {
  const [answer, given] = [intervalsIn(result), givenOf(input)];
  const isList = result.kind === "sequence" && result.items().every(({ length }) => length === 2);
  return (
    isList &&
    identify(answer, given).length === answer.length &&
    !clashIn(answer) &&
    answer.length === optimum(given)
  );
}
