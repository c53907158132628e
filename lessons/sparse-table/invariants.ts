import { type Check, fail, type Now } from "gaam";
import { directMinimums, type Input, leastOf, levelsOf, queriesDone, queryOf } from "./blocks.ts";

function wrongCell(now: Now<Input>, k: number, i: number) {
  const [{ values }, slot, size] = [now.input, now.variable("table").at(k, i), 2 ** k];
  if (!slot.isSet) return fail("noCell", { k, i });
  if (i + size > values.length) return fail("overhangs", { k, i, size }, slot);
  const truth = leastOf(values, i, size);
  return slot.number === truth ? undefined : fail("wrongCell", { k, i, size, truth, given: slot.text }, slot);
}

export const filled: Check<Input> = (now, spend) => {
  spend(now.input.values.length);
  return wrongCell(now, now.number("k"), now.number("i"));
};

export const ready: Check<Input> = (now, spend) => {
  const levels = levelsOf(now.input.values.length);
  spend(levels.length * now.input.values.length ** 2);
  return levels.flatMap((starts, k) => starts.map((i) => wrongCell(now, k, i))).find(Boolean);
};

export const covered: Check<Input> = (now) => {
  const { first, last, size, second } = queryOf(now);
  const starts = [now.number("first"), second];
  const isHeld = (index: number) => starts.some((start) => start <= index && index < start + size);
  const indexes = [-1, ...now.input.values.keys(), now.input.values.length];
  const index = indexes.find((each) => isHeld(each) !== (first <= each && each <= last));
  if (index === undefined) return undefined;
  const culprits = [now.variable("second"), now.variable("values").at(index)];
  return fail(isHeld(index) ? "spills" : "misses", { first, last, index }, culprits);
};

export const answered: Check<Input> = (now, spend) => {
  const [answers, count, { at, first, last }] = [now.variable("answers"), queriesDone(now), queryOf(now)];
  spend(now.input.values.length * now.input.queries.length);
  if (answers.length !== count) return fail("outOfStep", { length: answers.length, count });
  const [slot, truth = 0] = [answers.at(at), directMinimums(now.input)[at]];
  return slot.number !== truth && fail("wrongAnswer", { first, last, given: slot.text, truth }, slot);
};
