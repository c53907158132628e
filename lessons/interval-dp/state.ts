import { type Now, onPassEnd, onWrite } from "gaam";
import { type Input, nameOf } from "./bracketings.ts";

export const CELL_DONE = onPassEnd("fill_table", 2);
export const LENGTH_SET = onWrite("length");
export const JOINED = onWrite("join");
export const TOTALLED = onWrite("total");

export type Interval = { i: number; j: number };
export type Cut = ReturnType<typeof cutAt>;

/** The C++ listing's `INF` counts as infinite. */
export function costAt(now: Now<Input>, i: number, j: number): number {
  const { number } = now.variable("cost").at(i, j);
  return number >= 1e18 ? Number.POSITIVE_INFINITY : number;
}

/** Matrices `i` to `j`, with their last product after matrix `k`: by default, where the table has noted. */
export function cutAt(now: Now<Input>, { i, j }: Interval, k = now.variable("cut").at(i, j).number) {
  const [rows = 0, inner = 0, columns = 0] = [i, k + 1, j + 1].map((at) => now.input.dims[at]);
  const [left, right, join] = [costAt(now, i, k), costAt(now, k + 1, j), rows * inner * columns];
  const [leftName, rightName] = [nameOf(i, k), nameOf(k + 1, j)];
  const names = { name: nameOf(i, j), leftName, rightName, split: `${leftName}|${rightName}` };
  const costs = { left, right, join, total: left + right + join };
  return { i, j, k, next: k + 1, rows, inner, columns, ...names, ...costs };
}

export const cutNow = (now: Now<Input>): Cut => cutAt(now, now.values("i", "j"), now.number("k"));
export const bestNow = (now: Now<Input>): Cut => cutAt(now, now.values("i", "j"));
export const isInside = ({ i, j, k }: Cut): boolean => i <= k && k < j;

/** The cuts that have been added up so far for the interval that is being filled. */
export function cutsTried(now: Now<Input>): Cut[] {
  const since = now.variable("j").writtenAt ?? 0;
  const steps = now.stepsSoFar(TOTALLED, since);
  return steps.map((step) => cutAt(now, now.values("i", "j"), now.asOf(step).number("k")));
}

/** The noted cuts of the intervals that `bracket` has been called on so far. */
export const bracketed = (now: Now<Input>): Cut[] =>
  now
    .calls("bracket")
    .map((call) => cutAt(now, { i: call.argument("i").number, j: call.argument("j").number }));
