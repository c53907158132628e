import { type Now, onPassEnd, type Rows, sum } from "gaam";

export type Input = { values: readonly number[]; queries: Rows };

export const [entryEnd, queryEnd] = [onPassEnd("range_sums", 1), onPassEnd("range_sums", 2)];

/** The steps at which the loops' passes have ended so far. */
export const entriesDone = (now: Now<Input>) => now.stepsSoFar(entryEnd);
export const queriesDone = (now: Now<Input>) => now.stepsSoFar(queryEnd);

/** What each query should get, by adding up its items. */
export const directSums = ({ values, queries }: Input): number[] =>
  queries.map(([first = 0, last = 0]) => sum(values.slice(first, last + 1)));

/** The entry that this pass of the first loop has filled. */
export function entryOf(now: Now<Input>) {
  const i = now.number("i");
  const [before = 0, total = 0] = now.numbers("prefix").slice(i);
  return { i, next: i + 1, value: now.input.values[i] ?? 0, before, total };
}

/** The query that this pass of the second loop has answered. */
export function queryOf(now: Now<Input>) {
  const [at, prefix] = [queriesDone(now).length - 1, now.variable("prefix")];
  const [first = 0, last = 0] = now.input.queries[at] ?? [];
  const [before, total] = [prefix.at(first).number, prefix.at(last + 1).number];
  const answer = now.variable("answers").at(at).number;
  return { at, first, last, end: last + 1, size: last + 1 - first, before, total, answer };
}
