import type { Moment } from "gaam";

export type Input = { n: number };
export type Square = readonly [row: number, col: number];

export const nameOf = ([row, col]: Square): string => `(${row}, ${col})`;
export const upTo = (count: number): number[] => Array.from({ length: count }, (_, at) => at);
export const queensOf = (now: Moment): number[] => now.variable("queens").numbers();
/** The row that the running call is to fill. */
export const rowOf = (now: Moment): number => now.frame("solve")?.argument("row").number ?? Number.NaN;

/** The row of the first queen above a square that attacks it, or -1. */
export function attackerOf(queens: readonly number[], [row, col]: Square): number {
  return queens.slice(0, row).findIndex((other, at) => other === col || Math.abs(other - col) === row - at);
}

/** The solutions that the running call has recorded so far. */
export function foundByCall(now: Moment): number[][] {
  const solutions = now.variable("solutions");
  const before = now.asOf(now.frame("solve")?.calledAt ?? 1).variable("solutions").length;
  return upTo(solutions.length - before).map((at) => solutions.at(before + at).numbers());
}

/** Judges every permutation of the columns, and prunes nothing. */
function bruteForce(n: number): number[][] {
  const [found, queens] = [[] as number[][], upTo(n)];
  const isPeaceful = (col: number, row: number) => attackerOf(queens, [row, col]) < 0;
  const swap = (a: number, b: number) => {
    [queens[a], queens[b]] = [queens[b] as number, queens[a] as number];
  };
  const permute = (from: number) => {
    if (from === n && queens.every(isPeaceful)) found.push([...queens]);
    for (let at = from; at < n; at++) {
      swap(from, at);
      permute(from + 1);
      swap(from, at);
    }
  };
  permute(0);
  return found;
}

const known = new Map<number, number[][]>();

/** Every solution whose first rows are these. */
export function completions(n: number, start: readonly number[]): number[][] {
  const all = known.get(n) ?? bruteForce(n);
  known.set(n, all);
  return all.filter((queens) => start.every((col, row) => queens[row] === col));
}

export function areSameBoards(a: readonly number[][], b: readonly number[][]): boolean {
  const spelled = (boards: readonly number[][]) => boards.map(String).sort().join(";");
  return a.length === b.length && spelled(a) === spelled(b);
}
