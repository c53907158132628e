import { type Check, fail, same, sorted, sum, upTo } from "gaam";
import { firstOf, type Input, isBuilt, operationEnd, placeEnd, replay, walkOf } from "./walks.ts";

/** While the tree is being built, the places that have not been added count as 0. */
export const covering: Check<Input> = (now, spend) => {
  const n = now.input.values.length;
  spend(n * n);
  const { items } = replay(now.input, now.stepsSoFar(operationEnd).length);
  const known = isBuilt(now) ? n : now.stepsSoFar(placeEnd).length;
  for (const index of upTo(n + 1, 1)) {
    const [slot, first] = [now.variable("tree").at(index), firstOf(index)];
    const truth = sum(items.slice(first - 1, Math.min(index, known)));
    if (!slot.isSet) return fail("noCell", { index });
    if (slot.number !== truth) return fail("wrongCell", { index, first, value: slot.text, truth }, slot);
  }
  return undefined;
};

export const tiling: Check<Input> = (now) => {
  const call = now.running("prefix_sum");
  const [place, walk] = [call.argument("i").number, walkOf(now, call.calledAt)];
  if (!(Number.isInteger(place) && place >= 0 && place <= now.input.values.length))
    return fail("noPrefix", { place: call.argument("i").text });
  const covered = sorted(walk.flatMap((index) => upTo(index + 1, firstOf(index))));
  const cells = walk.map((index) => now.variable("tree").at(index));
  return !same(covered, upTo(place + 1, 1)) && fail("notTiled", { place }, cells);
};

export const answered: Check<Input> = (now) => {
  const [answers, truths] = [
    now.variable("answers"),
    replay(now.input, now.stepsSoFar(operationEnd).length).answers,
  ];
  if (answers.length !== truths.length)
    return fail("outOfStep", { length: answers.length, count: truths.length });
  for (const [at, truth] of truths.entries()) {
    const slot = answers.at(at);
    if (slot.number !== truth) return fail("wrongAnswer", { value: slot.text, truth }, slot);
  }
  return undefined;
};
