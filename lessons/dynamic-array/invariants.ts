import { type Check, fail, sum } from "gaam";
import { accountOf, fillOf, type Input } from "./coins.ts";

export const kept: Check<Input> = (now, spend) => {
  spend(now.step);
  const [{ cells, size }, count] = [now.variables("cells", "size"), accountOf(now).costs.length];
  if (size.number !== count) return fail("wrongSize", { size: size.text, count }, size);
  for (const [index, wanted] of now.input.values.slice(0, count).entries())
    if (cells.at(index).number !== wanted) return fail("lost", { index, wanted }, cells.at(index));
};

export const paid: Check<Input> = (now, spend) => {
  spend(now.step);
  const index = now.number("i");
  return !accountOf(now).isPaid && fail("unpaid", { index }, now.variable("cells").at(index));
};

export const halfFull: Check<Input> = (now) => {
  const { size, capacity } = fillOf(now);
  return 2 * size <= capacity && fail("wasteful", { size, capacity }, now.variable("cells"));
};

export const cheap: Check<Input> = (now, spend) => {
  spend(now.step);
  const [copies, { costs }] = [now.variable("copies"), accountOf(now)];
  const values = { copies: copies.text, truth: sum(costs) - costs.length, count: costs.length };
  if (copies.number !== values.truth) return fail("miscounted", values, copies);
  return values.truth >= 2 * values.count && fail("dear", values, copies);
};
