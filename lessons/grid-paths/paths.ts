import { type Rows, spotAt } from "gaam";

export type Input = { walls: Rows };
export type Place = { r: number; c: number };
/** Its moves, each `R` or `D`. */
export type Path = string;

export const sizeOf = ({ walls }: Input) => ({ n: walls.length, m: walls[0]?.length ?? 0 });

export const goalOf = (input: Input): Place => ({ r: sizeOf(input).n - 1, c: sizeOf(input).m - 1 });

export const nameOf = ({ r, c }: Place): string => spotAt(r, c);

export const placesOf = ({ walls }: Input): Place[] =>
  walls.flatMap((row, r) => row.map((_, c) => ({ r, c })));

export const isWall = ({ walls }: Input, { r, c }: Place): boolean => walls[r]?.[c] === 1;

const walked = new WeakMap<Input, Path[][][]>();

/** Walks every path, one by one, and files it under the cell where it ends. The largest map has 12,869. */
function walkAll({ walls }: Input): Path[][][] {
  const found = walls.map((row) => row.map((): Path[] => []));
  function walk(r: number, c: number, path: Path): void {
    if (walls[r]?.[c] !== 0) return;
    found[r]?.[c]?.push(path);
    walk(r, c + 1, `${path}R`);
    walk(r + 1, c, `${path}D`);
  }
  walk(0, 0, "");
  return found;
}

export function pathsTo(input: Input, { r, c }: Place): Path[] {
  if (!walked.has(input)) walked.set(input, walkAll(input));
  return walked.get(input)?.[r]?.[c] ?? [];
}

export function cellsOn(path: Path): Place[] {
  let [r, c] = [0, 0];
  return [{ r, c }, ...[...path].map((move) => (move === "D" ? { r: ++r, c } : { r, c: ++c }))];
}
