import { type Check, fail } from "gaam";
import { earliestStart, type Input, longestIn, passesDone } from "./windows.ts";

export const longest: Check<Input> = (now, spend) => {
  const [{ values }, { left, right }, end] = [now.input, now.variables("left", "right"), passesDone(now) - 1];
  spend(values.length ** 2);
  if (right.number !== end) return fail("outOfStep", { right: right.text, end }, right);
  const truth = earliestStart(values, end);
  if (left.number === truth) return undefined;
  if (!(left.number >= 0 && left.number < truth))
    return fail("wrongStart", { left: left.text, end, truth }, left);
  // The item just before the earliest start is the one that comes again.
  const [first, value = 0] = [truth - 1, values[truth - 1]];
  const second = values.indexOf(value, truth);
  const twins = [first, second].map((index) => now.variable("values").at(index));
  return fail("repeats", { value, first, second }, [left, ...twins]);
};

export const remembered: Check<Input> = (now, spend) => {
  const seen = now.input.values.slice(0, passesDone(now));
  spend(seen.length ** 2);
  for (const value of new Set(seen)) {
    const [slot, truth] = [now.variable("last").at(value), seen.lastIndexOf(value)];
    if (slot.number !== truth) return fail("forgotten", { value, truth }, slot);
  }
  return undefined;
};

export const record: Check<Input> = (now, spend) => {
  const [best, count] = [now.variable("best"), passesDone(now)];
  spend(count ** 2);
  const truth = longestIn(now.input.values.slice(0, count));
  return best.number !== truth && fail("wrongBest", { best: best.text, count, truth }, best);
};
