import { type Now, type Question, say } from "gaam";
import { callOf, type Input, moveOf, partsOf, rangeOf } from "./calls.ts";

export function askMove(now: Now<Input>): Question | undefined {
  const { source, isRight, fronts, left, right, item, gain, size, place } = moveOf(now);
  if (left === undefined || right === undefined || size < 3) return undefined;
  const call = callOf(now, "merge");
  const from = call.calledAt;
  const values = { left, right, item, gain };
  // Short merges teach which item moves, and long ones what its move counts.
  if (left !== right && (size > 4 || place > 1))
    return {
      kind: "number",
      say: say("askGain"),
      from,
      number: gain,
      why: (given) => say(isRight ? (given === 1 ? "notOnlyOne" : "gainRight") : "gainLeft", values),
    };
  const { low, items } = rangeOf(call);
  return {
    kind: "spots",
    say: say("askItem"),
    from,
    spots: [`${source}`],
    why([name]) {
      const index = Number(name);
      const given = items[index - low] ?? 0;
      if (!fronts.includes(index)) return say("notFront", { ...values, given });
      return say(left === right ? "leftFirst" : "notSmaller", { ...values, given });
    },
  };
}

export function askCount(now: Now<Input>): Question | undefined {
  const parts = partsOf(now);
  const { low, high } = rangeOf(callOf(now, "merge_sort"));
  if (high - low < 3) return undefined;
  return {
    kind: "number",
    say: say("askCount", { low, last: high - 1 }),
    number: parts.count,
    why: (given) => say(given === parts.across ? "onlyAcross" : "threeParts", parts),
  };
}
