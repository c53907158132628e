import type { Spend } from "gaam";

export type Input = { a: string; b: string };

/** One edit of an alignment. `i` and `j` count the letters up to and including it, and a gap is empty. */
export type Column = { edit: string; i: number; j: number; top: string; bottom: string };

/** The cell that is left when an alignment of `i` and `j` letters loses its last edit. */
export const before = (edit: string, i: number, j: number): [number, number] => [
  edit === "I" ? i : i - 1,
  edit === "D" ? j : j - 1,
];

export const costOf = (edits: string): number => edits.replaceAll("K", "").length;

/** Lays edits out so that they end after `i` letters of `a` and `j` of `b`, and gives the cell where they begin. */
export function laidOut({ a, b }: Input, edits: string, i = a.length, j = b.length) {
  const columns: Column[] = [];
  let start: [number, number] = [i, j];
  for (const edit of [...edits].reverse()) {
    const [i, j] = start;
    const [top = "", bottom = ""] = [edit === "I" ? "" : a[i - 1], edit === "D" ? "" : b[j - 1]];
    columns.unshift({ edit, i, j, top, bottom });
    start = before(edit, i, j);
  }
  const isValid =
    Math.min(...start) >= 0 &&
    columns.every(({ edit, top, bottom }) => (edit === "K" ? top === bottom : "RDI".includes(edit)));
  return { columns, start, isValid };
}

const searched = new WeakMap<Input, number[][]>();

/**
 * The distance of every two prefixes, by trying each way to pair letters of the words in order.
 * Deleting and inserting everything costs i + j, and a pair saves 2 of that if it matches, else 1.
 */
export function distances(input: Input, spend?: Spend): number[][] {
  const known = searched.get(input);
  if (known) return known;
  const { a, b } = input;
  spend?.(2 ** (a.length + b.length));
  /** The most saved by pairs of which the last ends at these prefixes. */
  const savings = Array.from({ length: a.length + 1 }, () => new Int32Array(b.length + 1));
  function pairFrom(i: number, j: number, saved: number): void {
    const row = savings[i] as Int32Array;
    row[j] = Math.max(row[j] as number, saved);
    for (let top = i; top < a.length; top++)
      for (let bottom = j; bottom < b.length; bottom++)
        pairFrom(top + 1, bottom + 1, saved + (a[top] === b[bottom] ? 2 : 1));
  }
  pairFrom(0, 0, 0);
  const mostSaved = (i: number, j: number) =>
    Math.max(...savings.slice(0, i + 1).flatMap((row) => [...row.subarray(0, j + 1)]));
  const table = savings.map((row, i) => Array.from(row, (_, j) => i + j - mostSaved(i, j)));
  searched.set(input, table);
  return table;
}

export const distanceOf = (input: Input, spend?: Spend): number =>
  distances(input, spend).at(-1)?.at(-1) ?? 0;

export function isShortest(input: Input, edits: string): boolean {
  const { start, isValid } = laidOut(input, edits);
  return isValid && start.every((letters) => letters === 0) && costOf(edits) === distanceOf(input);
}
