import { type Check, fail, type Now, type Spend, upTo } from "gaam";
import { bestSubset, type Input, isOptimal, loadOf, optimum } from "./subsets.ts";

function checkCell(now: Now<Input>, i: number, w: number, spend: Spend) {
  spend(2 * 2 ** Math.min(i || 0, now.input.items.length));
  const [cell, truth] = [now.variable("best").at(i, w), bestSubset(now.input, i, w)];
  return cell.number !== truth && fail("wrongCell", { i, w, cell: cell.text, truth }, cell);
}

export const latestCell: Check<Input> = (now, spend) =>
  checkCell(now, now.number("i"), now.number("w"), spend);

export const wholeTable: Check<Input> = (now, spend) =>
  upTo(now.input.items.length + 1)
    .flatMap((i) => upTo(now.input.capacity + 1).map((w) => checkCell(now, i, w, spend)))
    .find(Boolean);

export const extendsToBest: Check<Input> = (now, spend) => {
  const [{ input }, i, { w, taken, best }] = [now, now.number("i"), now.variables("w", "taken", "best")];
  spend(4 * 2 ** input.items.length);
  const { weight, value } = loadOf(input, taken.numbers());
  const [room, cell] = [input.capacity - weight, best.at(i - 1, w.number)];
  if (!(room >= 0)) return fail("overfull", { taken: taken.text }, cell);
  if (w.number !== room) return fail("wrongRoom", { w: w.text, room }, cell);
  const [reach, truth] = [value + bestSubset(input, i - 1, room), optimum(input)];
  return reach !== truth && fail("lost", { i, reach, truth }, cell);
};

export const bestLoad: Check<Input> = (now, spend) => {
  spend(4 * 2 ** now.input.items.length);
  const taken = now.running("walk_back").result;
  return (
    !isOptimal(now.input, taken.numbers()) &&
    fail("wrongLoad", { taken: taken.text, truth: optimum(now.input) })
  );
};
