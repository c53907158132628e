import { type Moment, upTo } from "gaam";

export type Input = { n: number };

/** The row that the running call is to fill. */
export const rowOf = (now: Moment): number => now.frame("solve")?.argument("row").number ?? Number.NaN;

export const atCall = (now: Moment): Moment => now.asOf(now.running("solve").calledAt);

/** Whether a row has had a queen since a step. */
export const hasPlacedSince = (now: Moment, row: number, step = 0): boolean =>
  now.variable("queens").at(row).isNewerThan(step);

/** The row of the first queen above a square that attacks it, or -1. */
export const attackerOf = (queens: readonly number[], row: number, col: number): number =>
  queens.slice(0, row).findIndex((other, at) => other === col || Math.abs(other - col) === row - at);

/** The solutions that the running call has recorded so far. */
export function foundByCall(now: Moment): number[][] {
  const solutions = now.variable("solutions");
  return upTo(solutions.length, atCall(now).variable("solutions").length).map((at) =>
    solutions.at(at).numbers(),
  );
}

/** Judges every permutation of the columns, and prunes nothing. */
function bruteForce(queens: readonly number[], left: readonly number[]): (readonly number[])[] {
  if (left.length === 0) return queens.every((col, row) => attackerOf(queens, row, col) < 0) ? [queens] : [];
  return left.flatMap((col, at) => bruteForce([...queens, col], left.toSpliced(at, 1)));
}

const known: (readonly number[])[][] = [];

/** Every solution whose first rows are these. */
export function completions(n: number, start: readonly number[]) {
  known[n] ??= bruteForce([], upTo(n));
  return known[n].filter((queens) => start.every((col, row) => queens[row] === col));
}

export const areSameBoards = (a: readonly (readonly number[])[], b: typeof a): boolean =>
  a.length === b.length && a.map(String).sort().join(";") === b.map(String).sort().join(";");
