import { type Check, fail, type Now, onWrite } from "gaam";
import { closedForms, type Input, PASS, pairsOf, passesOf } from "./counts.ts";

/** A loop's end has no trigger, so its total is judged the last time that it does something. */
const isLastOf = (now: Now<Input>, steps: readonly number[]) =>
  now.last.finished && steps.at(-1) === now.step;

export const eachItem: Check<Input> = (now) => {
  const [visits, { n }] = [now.variable("visits"), now.input];
  const reached = passesOf(now, "visit").length;
  if (visits.number !== reached) return fail("wrongVisits", { count: visits.text, reached }, visits);
  const isOver = isLastOf(now, now.stepsOf(onWrite("visits")));
  return (reached > n || (isOver && reached < n)) && fail("notAllItems", { reached, n }, visits);
};

export const eachPair: Check<Input> = (now) => {
  const [pairs, pair] = [now.variable("pairs"), pairsOf(now).get(now.step)];
  if (!pair) return undefined;
  const { i, j, earlier, isRepeat } = pair;
  if (![i, j].every((index) => index >= 0 && index < now.input.n)) return fail("noSuchItem", {}, pairs);
  if (i === j) return fail("itself", { i }, pairs);
  if (isRepeat) return fail("twice", { i, j }, pairs);
  return pairs.number !== earlier + 1 && fail("wrongPairs", { count: pairs.text, truth: earlier + 1 }, pairs);
};

export const triangle: Check<Input> = (now) => {
  const [pairs, { n }, reached] = [now.variable("pairs"), now.input, passesOf(now, "row").length];
  const items = isLastOf(now, now.stepsOf(PASS.row)) ? n : reached;
  const truth = closedForms(items).pairs;
  return pairs.number !== truth && fail("notTriangle", { count: pairs.text, items, truth }, pairs);
};

export const halved: Check<Input> = (now) => {
  const { size, halvings } = now.variables("size", "halvings");
  const values = { size: size.text, count: halvings.text, n: now.input.n };
  if (size.number !== Math.floor(now.input.n / 2 ** halvings.number))
    return fail("notHalf", values, [size, halvings]);
  const isOver = isLastOf(now, now.stepsOf(onWrite("size")));
  return (size.number < 1 || (isOver && size.number > 1)) && fail("notOne", values, [size, halvings]);
};
