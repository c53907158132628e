import type { Rows, Slot } from "gaam";

export type Input = { intervals: Rows };

export interface Interval {
  readonly start: number;
  readonly end: number;
}

/** One of the input's intervals. Equal ones have different names. */
export interface Given extends Interval {
  readonly index: number;
  readonly name: string;
}

export const nameOf = ({ start, end }: Interval): string => `(${start}, ${end})`;
export const areEqual = (a: Interval, b: Interval): boolean => a.start === b.start && a.end === b.end;
export const overlap = (a: Interval, b: Interval): boolean => a.start < b.end && b.start < a.end;

export const intervalsIn = (slot: Slot): Interval[] =>
  slot.items().map((item) => ({ start: item.at(0).number, end: item.at(1).number }));

export function givenOf({ intervals }: Input): Given[] {
  return intervals.map(([start = 0, end = 0], index) => {
    const twins = intervals.slice(0, index).filter((other) => other[0] === start && other[1] === end).length;
    return { start, end, index, name: nameOf({ start, end }) + (twins > 0 ? ` #${twins + 1}` : "") };
  });
}

/** Which of the input's intervals these are, using each at most once and leaving out strangers. */
export function identify(some: readonly Interval[], given: readonly Given[]): Given[] {
  const unused = [...given];
  return some.flatMap((interval) => {
    const at = unused.findIndex((other) => areEqual(other, interval));
    return at < 0 ? [] : unused.splice(at, 1);
  });
}

export function clashIn(some: readonly Interval[]): [Interval, Interval] | undefined {
  for (const [at, interval] of some.entries()) {
    const other = some.slice(0, at).find((earlier) => overlap(earlier, interval));
    if (other) return [other, interval];
  }
  return undefined;
}

/** For each interval, the most that a schedule ending with it can have: by dynamic programming, with no greed. */
export function chains(some: readonly Interval[]): (Interval & { readonly count: number })[] {
  const known: (Interval & { count: number })[] = [];
  for (const { start, end } of some.toSorted((a, b) => a.start - b.start)) {
    const before = known.filter((other) => other.end <= start).map(({ count }) => count);
    known.push({ start, end, count: 1 + Math.max(0, ...before) });
  }
  return known;
}

export const optimum = (some: readonly Interval[]): number =>
  Math.max(0, ...chains(some).map(({ count }) => count));

/** The best way to go on from some choices. It is built from the right, so as to differ from the listing's. */
export function bestAfter(chosen: readonly Interval[], given: readonly Given[]): Given[] {
  const from = Math.max(...chosen.map(({ end }) => end));
  const rest: Given[] = [];
  for (const interval of given.toSorted((a, b) => b.start - a.start || a.end - b.end)) {
    if (interval.start >= from && interval.end <= (rest[0]?.start ?? interval.end)) rest.unshift(interval);
  }
  return rest;
}
