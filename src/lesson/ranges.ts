// For lessons that ask about ranges of a list: `queries`, of `values`. A range is its first and its last index.
import { say } from "../locale/phrase.ts";
import type { Field } from "./fields.ts";
import { type Rows, rowList } from "./lists.ts";

type RangesInput = { readonly values: readonly number[]; readonly queries: Rows };

/** When the list, of up to `length` items, is shortened, the ranges shrink with it. */
export const rangeList = ({
  initial,
  length,
  maxLength,
}: {
  initial: Rows;
  length: number;
  maxLength: number;
}): Field<Rows> => ({
  ...rowList({ initial, width: 2, min: 0, max: length - 1, maxLength }),
  fit: (queries, { values }: Pick<RangesInput, "values">) =>
    values.length > 0 ? queries.map((ends) => ends.map((end) => Math.min(end, values.length - 1))) : [],
});

/** A `refuse`. It says `backwards`, with `first` and `last`, or `outside`, with `last` and `size`. */
export function unlessRanges({ values, queries }: RangesInput) {
  for (const [first = 0, last = 0] of queries) {
    if (first > last) return { field: "queries", say: say("backwards", { first, last }) };
    if (last >= values.length)
      return { field: "queries", say: say("outside", { last, size: values.length }) };
  }
  return undefined;
}
