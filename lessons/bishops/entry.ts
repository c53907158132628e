import type { Now } from "gaam";
import { cellsOn } from "./diagonals.ts";
import type { Input } from "./picture.ts";

export const isEntry = ({ cell }: Now<Input>): boolean => cell.length === 2;

/** The entry of `D` just written, and what it is made of. */
export function entry(now: Now<Input>) {
  const [i = 0, j = 0] = now.cell;
  const D = now.variable("D");
  const [value = 0n, without = 0n, fewer = 0n] = [D.at(i, j), D.at(i - 2, j), D.at(i - 2, j - 1)].map(
    (s) => s.integer,
  );
  const { length } = cellsOn(now.input.n, i);
  return { i, j, value, without, fewer, length, earlier: i - 2, others: j - 1, free: length - (j - 1) };
}
