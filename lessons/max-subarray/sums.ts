import type { Moment } from "gaam";

export type Input = { values: readonly number[] };

/** The run when its pass had just begun, before the new item was added. */
export const passStart = (now: Moment): Moment => now.asOf(now.variable("i").writtenAt ?? 1);

/** NaN unless the items from `from` up to, but not including, `to` are all there. */
export function sumOf(values: readonly number[], from: number, to: number): number {
  if (!(from >= 0 && from <= to && to <= values.length)) return Number.NaN;
  return values.slice(from, to).reduce((sum, value) => sum + value, 0);
}

/** The sum of each suffix, by its first index. The last is the empty one. */
export const suffixSums = (values: readonly number[]): number[] =>
  [...values, 0].map((_, from) => sumOf(values, from, values.length));

/** By trying every subarray. */
export const largestSum = (values: readonly number[]): number =>
  Math.max(0, ...values.flatMap((_, last) => suffixSums(values.slice(0, last + 1))));
