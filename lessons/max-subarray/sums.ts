import { type Now, onPassEnd, sum } from "gaam";

export type Input = { values: readonly number[] };

export const passEnd = onPassEnd("max_subarray", 1);

/** The item of this pass, and the run as the pass found it. */
export function passOf(now: Now<Input>) {
  const { number: i, writtenAt: from = 1 } = now.variable("i");
  const [value = 0, { suffix: old, best: record, start }] = [
    now.input.values[i],
    now.asOf(from).values("suffix", "best", "start"),
  ];
  return { i, from, value, old, record, start, size: Math.abs(value), sum: old + value };
}

/** NaN unless the items from `from` up to, but not including, `to` are all there. */
export const sumOf = (values: readonly number[], from: number, to: number): number =>
  from >= 0 && from <= to && to <= values.length ? sum(values.slice(from, to)) : Number.NaN;

/** The sum of each suffix, by its first index. The last is the empty one. */
export const suffixSums = (values: readonly number[]): number[] =>
  [...values, 0].map((_, from) => sum(values.slice(from)));

/** By trying every subarray. */
export const largestSum = (values: readonly number[]): number =>
  Math.max(0, ...values.flatMap((_, last) => suffixSums(values.slice(0, last + 1))));
