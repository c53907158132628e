import { type Check, fail, type Now } from "gaam";
import type { Input } from "./state.ts";
import { isIncreasingIn, leastEnds, lengthsOf, longestIn } from "./subsequences.ts";

const prefixOf = (now: Now<Input>) => now.input.values.slice(0, now.number("i") + 1);

export const leastTails: Check<Input> = (now) => {
  const [tails, truths] = [now.variable("tails"), leastEnds(prefixOf(now))];
  if (tails.length !== truths.length)
    return fail(
      "wrongCount",
      { count: tails.length, truth: truths.length },
      tails.items().slice(truths.length),
    );
  for (const [k, truth] of truths.entries())
    if (tails.at(k).number !== truth)
      return fail("wrongTail", { k, length: k + 1, value: tails.at(k).text, truth }, tails.at(k));
};

export const trueLengths: Check<Input> = (now) => {
  for (const [index, truth] of lengthsOf(prefixOf(now)).entries()) {
    const slot = now.variable("length").at(index);
    if (slot.number !== truth) return fail("wrongLength", { index, value: slot.text, truth }, slot);
  }
};

export const canBeCompleted: Check<Input> = (now) => {
  const [{ values }, answer, { need, j }] = [now.input, now.variable("answer"), now.values("need", "j")];
  const [truth, taken] = [longestIn(values), answer.numbers().slice(need)];
  if (answer.length !== truth) return fail("wrongRoom", { count: answer.length, truth });
  if (!(need >= 0 && need <= truth)) return fail("wrongNeed", { need: now.variable("need").text, truth });
  if (!isIncreasingIn(values.slice(j), taken)) return fail("wrongTaken", {}, answer.at(need));
  const most = longestIn(values.slice(0, j).filter((value) => value < (taken[0] ?? value + 1)));
  return most < need && fail("deadEnd", { need, most }, answer.at(need));
};
