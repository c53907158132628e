import { type Check, fail, type Now } from "gaam";
import { type Input, largestSum, suffixSums, sumOf } from "./sums.ts";

/** Before the loop, it is empty. */
const prefixOf = (now: Now<Input>) => now.input.values.slice(0, now.number("i") + 1 || 0);

export const bestSuffix: Check<Input> = (now) => {
  const [{ suffix, start }, prefix] = [now.variables("suffix", "start"), prefixOf(now)];
  const truth = Math.max(...suffixSums(prefix));
  if (suffix.number !== truth) return fail("wrongSuffix", { value: suffix.text, truth }, suffix);
  const isThere = sumOf(prefix, start.number, prefix.length) === truth;
  return !isThere && fail("wrongStart", { start: start.text, truth }, [suffix, start]);
};

export const bestSubarray: Check<Input> = (now, spend) => {
  const [{ best, left, right }, prefix] = [now.variables("best", "left", "right"), prefixOf(now)];
  spend(prefix.length ** 3 / 6);
  const truth = largestSum(prefix);
  if (best.number !== truth) return fail("wrongBest", { value: best.text, truth }, best);
  const isThere = sumOf(prefix, left.number, right.number) === truth;
  return !isThere && fail("wrongEnds", { left: left.text, right: right.text, truth }, [best, left, right]);
};
