import { type Check, fail } from "gaam";
import { cornersOf, ORIGIN, twiceInside, twiceSigned } from "./geometry.ts";
import { type Input, sideOf, termAdded, termFound } from "./passes.ts";

/** The most columns that a polygon can span. */
const COLUMNS = 40;

export const triangle: Check<Input> = (now, spend) => {
  spend(3 * COLUMNS);
  const [index, term] = [now.stepsSoFar(termFound).length - 1, now.variable("term")];
  if (index >= now.input.points.length) return fail("surplus", { count: now.input.points.length }, term);
  const { a, b, from, to } = sideOf(now.input, index);
  const truth = twiceSigned([ORIGIN, a, b]);
  return term.number !== truth && fail("wrongTerm", { from, to, value: term.text, truth }, term);
};

export const fan: Check<Input> = (now, spend) => {
  const [corners, count] = [cornersOf(now.input.points), now.stepsSoFar(termAdded).length];
  spend(corners.length * COLUMNS);
  const [total, walked] = [now.variable("total"), [...corners, ...corners].slice(0, count + 1)];
  const truth = twiceSigned([ORIGIN, ...walked]);
  return total.number !== truth && fail("wrongTotal", { count, value: total.text, truth }, total);
};

export const inside: Check<Input> = (now, spend) => {
  spend(now.input.points.length * COLUMNS);
  const [twice, truth] = [now.variable("twice"), twiceInside(cornersOf(now.input.points))];
  return twice.number !== truth && fail("wrongArea", { value: twice.text, truth }, twice);
};
