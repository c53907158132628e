// The ways in which a contest's input puts numbers around its edges.

export type NumberRow = readonly number[];

/** Rows of numbers, taken as one of the forms. */
export interface ContestForm {
  /** The lines that are not edges, such as `n m / … / s`. */
  readonly name: string;
  readonly n: number;
  /** Nothing in a form that does not count its edges. */
  readonly m: number | undefined;
  /** The vertex to start from. */
  readonly s: number | undefined;
  readonly edges: readonly NumberRow[];
  /** How many rows come before them. */
  readonly before: number;
}

const FORMS = ["n m", "n / m", "n"]
  .flatMap((head) => [`${head} / …`, `${head} / … / s`, `${head} / … / s t`])
  .concat("n m s / …", "n m s t / …", "n m / s / …");

function taken(name: string, rows: readonly NumberRow[]): ContestForm | undefined {
  const lines = name.split(" / ");
  const before = lines.indexOf("…");
  const end = rows.length - (lines.length - before - 1);
  if (end < before) return undefined;
  const around = [...rows.slice(0, before), ...rows.slice(end)];
  const names = lines.filter((line) => line !== "…").map((line) => line.split(" "));
  const numbers = around.flat();
  if (names.some((line, at) => line.length !== around[at]?.length) || numbers.some(Number.isNaN))
    return undefined;
  const { n = 0, m, s } = Object.fromEntries(names.flat().map((letter, at) => [letter, numbers[at]]));
  return n < 1 ? undefined : { name, n, m, s, edges: rows.slice(before, end), before };
}

/** Each form whose lines have the right lengths, whatever their numbers say. */
export const formsOf = (rows: readonly NumberRow[]): ContestForm[] =>
  FORMS.flatMap((name) => taken(name, rows) ?? []);

/** With no `m`, they are those of a tree. */
export const countsEdges = ({ n, m = n - 1, edges }: ContestForm): boolean => edges.length === m;
