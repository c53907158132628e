import { type Spend, upTo } from "gaam";

export type Input = { a: string; b: string };

/** A cell of the table: how many letters of `a`, and how many of `b`. */
export type Place = readonly [i: number, j: number];

export const isMatch = ({ a, b }: Input, i: number, j: number): boolean =>
  a[i - 1] !== undefined && a[i - 1] === b[j - 1];

/** The length of the shortest prefix of `word` that has `letters` as a subsequence, or infinity. */
function reachOf(letters: string, word: string): number {
  const after = (from: number, letter: string) => word.indexOf(letter, from) + 1 || Number.POSITIVE_INFINITY;
  return [...letters].reduce(after, 0);
}

export const isSubsequence = (letters: string, word: string): boolean =>
  reachOf(letters, word) <= word.length;

const searched = new WeakMap<Input, number[][]>();

/** The answer for every two prefixes, by looking for each subsequence of `a` in `b`. */
export function lengths(input: Input, spend?: Spend): number[][] {
  const known = searched.get(input);
  if (known) return known;
  const { a, b } = input;
  spend?.(4 * b.length * 2 ** a.length);
  let subsequences = [""];
  const table = ["", ...a].map((letter) => {
    subsequences = [...new Set(subsequences.flatMap((letters) => [letters, letters + letter]))];
    const reaches = subsequences.map((letters) => ({ length: letters.length, reach: reachOf(letters, b) }));
    return upTo(b.length + 1).map((j) =>
      Math.max(...reaches.map(({ length, reach }) => (reach <= j ? length : 0))),
    );
  });
  searched.set(input, table);
  return table;
}

export const longestOf = (input: Input, spend?: Spend): number => lengths(input, spend).at(-1)?.at(-1) ?? 0;

/**
 * The cells whose letters a table pairs up to a cell, by the lesson's rule for ties: keep equal last
 * letters, and otherwise drop the last letter of `a` unless that loses something.
 */
export function pairsIn(input: Input, table: readonly number[][], i: number, j: number): Place[] {
  if (!(i > 0 && j > 0)) return [];
  if (isMatch(input, i, j)) return [...pairsIn(input, table, i - 1, j - 1), [i, j]];
  return table[i - 1]?.[j] === table[i]?.[j]
    ? pairsIn(input, table, i - 1, j)
    : pairsIn(input, table, i, j - 1);
}

/** The longest common subsequence that the rule for ties picks. */
export const answerOf = (input: Input, spend?: Spend): string =>
  pairsIn(input, lengths(input, spend), input.a.length, input.b.length)
    .map(([i]) => input.a[i - 1])
    .join("");
