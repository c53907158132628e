import { type Check, fail, type Now, sum, upTo } from "gaam";
import { directSums, entriesDone, type Input, queriesDone } from "./passes.ts";

/** The first of `count` entries that is not the sum of the items before it. */
function wrongEntry(now: Now<Input>, count: number) {
  for (const index of upTo(count)) {
    const [slot, truth] = [now.variable("prefix").at(index), sum(now.input.values.slice(0, index))];
    if (!slot.isSet) return fail("noEntry", { index });
    if (slot.number !== truth) return fail("wrongEntry", { index, value: slot.text, truth }, slot);
  }
  return undefined;
}

export const filled: Check<Input> = (now, spend) => {
  spend(now.input.values.length ** 2);
  return wrongEntry(now, entriesDone(now).length + 1);
};

export const ready: Check<Input> = (now, spend) => {
  spend(now.input.values.length ** 2);
  return wrongEntry(now, now.input.values.length + 1);
};

export const answered: Check<Input> = (now, spend) => {
  const [{ values, queries }, answers, count] = [now.input, now.variable("answers"), queriesDone(now).length];
  spend(values.length * queries.length);
  if (answers.length !== count) return fail("outOfStep", { length: answers.length, count });
  for (const [at, truth] of directSums(now.input).slice(0, count).entries()) {
    const [slot, [first = 0, last = 0] = []] = [answers.at(at), queries[at]];
    if (slot.number !== truth) return fail("wrongAnswer", { first, last, value: slot.text, truth }, slot);
  }
  return undefined;
};
