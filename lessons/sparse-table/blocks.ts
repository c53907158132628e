import { type Now, onPassEnd, type Rows, upTo } from "gaam";

export type Input = { values: readonly number[]; queries: Rows };

export const [cellEnd, queryEnd] = [onPassEnd("range_minimums", 2), onPassEnd("range_minimums", 3)];

export const queriesDone = (now: Now<Input>): number => now.stepsSoFar(queryEnd).length;

export const leastOf = (values: readonly number[], from: number, size: number): number =>
  Math.min(...values.slice(from, from + size));

export const directMinimums = ({ values, queries }: Input): number[] =>
  queries.map(([first = 0, last = 0]) => leastOf(values, first, last + 1 - first));

/** For each level, the starts of its blocks. Level 0 is there even for an empty array. */
export const levelsOf = (count: number): number[][] =>
  upTo(Math.max(1, count))
    .filter((k) => k === 0 || 2 ** k <= count)
    .map((k) => upTo(count + 1 - 2 ** k));

export const cellName = (k: number, i: number): string => `table[${k}][${i}]`;

/** The cell that this pass has filled. */
export function fillOf(now: Now<Input>) {
  const { k, i, half, left, right } = now.values("k", "i", "half", "left", "right");
  const value = now.variable("table").at(k, i).number;
  return { k, i, half, left, right, value, size: 2 * half, middle: i + half, last: i + 2 * half - 1 };
}

/** The query that this pass has answered. */
export function queryOf(now: Now<Input>) {
  const at = queriesDone(now) - 1;
  const [first = 0, last = 0] = now.input.queries[at] ?? [];
  const { k, second, left, right } = now.values("k", "second", "left", "right");
  const answer = now.variable("answers").at(at).number;
  return { at, first, last, k, second, left, right, answer, length: last + 1 - first, size: 2 ** k };
}
