import { type Failure, type Lesson, type Now, onPassEnd, onWrite, say } from "gaam";
import { type Input, largestSum, suffixSums, sumOf } from "./sums.ts";

const NAMES = ["suffix", "start", "best", "left", "right"];

const prefixOf = (now: Now<Input>) => now.input.values.slice(0, now.number("i") + 1);

/** Whether everything has its first value, and no item has been looked at. */
export const isBase = (now: Now<Input>): boolean =>
  now.variable("i").kind === "unset" && NAMES.every((name) => now.variable(name).kind !== "unset");

function checkSuffix(now: Now<Input>, prefix: readonly number[]): Failure | undefined {
  const [suffix, start] = [now.variable("suffix"), now.variable("start")];
  const truth = Math.max(...suffixSums(prefix));
  if (suffix.number !== truth)
    return { say: say("wrongSuffix", { value: suffix.text, truth }), culprits: [suffix] };
  if (sumOf(prefix, start.number, prefix.length) === truth) return undefined;
  return { say: say("wrongStart", { start: start.text, truth }), culprits: [suffix, start] };
}

function checkBest(now: Now<Input>, prefix: readonly number[]): Failure | undefined {
  const [best, left, right] = [now.variable("best"), now.variable("left"), now.variable("right")];
  const truth = largestSum(prefix);
  if (best.number !== truth) return { say: say("wrongBest", { value: best.text, truth }), culprits: [best] };
  if (sumOf(prefix, left.number, right.number) === truth) return undefined;
  return {
    say: say("wrongEnds", { left: left.text, right: right.text, truth }),
    culprits: [best, left, right],
  };
}

export const invariants: Lesson<Input>["invariants"] = {
  bestSuffix: { at: onPassEnd("max_subarray", 1), check: (now) => checkSuffix(now, prefixOf(now)) },
  bestSubarray: {
    at: onPassEnd("max_subarray", 1),
    check(now, spend) {
      const prefix = prefixOf(now);
      spend(prefix.length ** 3 / 6);
      return checkBest(now, prefix);
    },
  },
  base: { at: onWrite("best"), when: isBase, check: (now) => checkSuffix(now, []) ?? checkBest(now, []) },
};
