import { type Moment, type Now, onComputed } from "gaam";
import { cellsOn } from "./diagonals.ts";

export type Input = { n: number; k: number };

export const isEntry = ({ cell }: Now<Input>): boolean => cell.length === 2;

/** The entry of `D` just written, and what it is made of. */
export function entry(now: Now<Input>) {
  const [[i = 0, j = 0], D] = [now.cell, now.variable("D")];
  const [value = 0n, without = 0n, fewer = 0n] = [D.at(i, j), D.at(i - 2, j), D.at(i - 2, j - 1)].map(
    (s) => s.integer,
  );
  const { length } = cellsOn(now.input.n, i);
  return { i, j, value, without, fewer, length, earlier: i - 2, others: j - 1, free: length - (j - 1) };
}

/** How many terms of the last sum have been added: the values of `ans` after its first. */
export const termsAdded = (now: Now<Input>): number =>
  Math.max(0, now.stepsSoFar(onComputed("ans")).length - 1);

export function termOf({ n, k }: Input, now: Moment, black: number) {
  const D = now.variable("D");
  const [onBlack = 0n, onWhite = 0n] = [D.at(2 * n - 1, black).integer, D.at(2 * n - 2, k - black).integer];
  return { black, white: k - black, onBlack, onWhite, product: onBlack * onWhite };
}
