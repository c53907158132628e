import { upTo } from "gaam";

export type Input = { dims: readonly number[] };

/** One way to multiply some matrices, and the shape that it gives. `cut` is where its last product splits them. */
type Bracketing = { text: string; work: number; cut: number; rows: number; columns: number };

export const countOf = ({ dims }: Input): number => dims.length - 1;

/** Matrices `i` to `j`, as in `BCD`. */
export const nameOf = (i: number, j: number): string => "ABCDEFGH".slice(i, j + 1);

/** Every bracketing of matrices `i` to `j`, those with a cut further left first. There are at most 429. */
export function bracketings(input: Input, i: number, j: number): Bracketing[] {
  const [rows, columns] = [input.dims[i], input.dims[j + 1]];
  if (rows === undefined || columns === undefined || i > j) return [];
  if (i === j) return [{ text: nameOf(i, i), work: 0, cut: i, rows, columns }];
  return upTo(j, i).flatMap((cut) => {
    const rights = bracketings(input, cut + 1, j);
    return bracketings(input, i, cut).flatMap((left) =>
      rights.map((right) => {
        const work = left.work + right.work + left.rows * left.columns * right.columns;
        return { text: `(${left.text}${right.text})`, work, cut, rows, columns };
      }),
    );
  });
}

/** All that tie for the least work. The first is the lesson's answer. */
export function cheapest(input: Input, i = 0, j = countOf(input) - 1): Bracketing[] {
  const all = bracketings(input, i, j);
  const least = Math.min(...all.map(({ work }) => work));
  return all.filter(({ work }) => work === least);
}

export const mostWork = (input: Input): number =>
  Math.max(...bracketings(input, 0, countOf(input) - 1).map(({ work }) => work));
