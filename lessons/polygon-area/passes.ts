import { type Now, onPassEnd, onWrite, type Rows } from "gaam";
import { cornersOf, ORIGIN } from "./geometry.ts";

export type Input = { points: Rows };

export const [termFound, termAdded] = [onWrite("term"), onPassEnd("twice_area", 1)];

export const nameOf = (index: number): string => String.fromCharCode("A".charCodeAt(0) + index);

const factor = (value: number) => (value < 0 ? `(${value})` : `${value}`);

/** The side that leaves the corner of this index. */
export function sideOf({ points }: Input, index: number) {
  const [corners, next] = [cornersOf(points), (index + 1) % points.length];
  const [a = ORIGIN, b = ORIGIN] = [corners[index], corners[next]];
  const working = `${factor(a.x)}×${factor(b.y)} − ${factor(a.y)}×${factor(b.x)}`;
  return { a, b, from: nameOf(index), to: nameOf(next), working };
}

/** The latest term, and its side. */
export function termOf(now: Now<Input>) {
  const index = now.stepsSoFar(termFound).length - 1;
  const [{ a, b, ...side }, { term, total }] = [sideOf(now.input, index), now.values("term", "total")];
  const sign = term > 0 ? "positive" : term < 0 ? "negative" : "zero";
  const [first, second] = [`(${a.x}, ${a.y})`, `(${b.x}, ${b.y})`];
  return { ...side, index, first, second, term, size: Math.abs(term), total, sign };
}
