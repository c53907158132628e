import { type Ask, askSpot, say } from "gaam";
import { type Input, moveOf, partsOf, rangeOf } from "./calls.ts";

export const askMove: Ask<Input> = (now) => {
  const [{ source, isRight, fronts, left, right, item, gain, size, place }, call] = [
    moveOf(now),
    now.running("merge"),
  ];
  if (left === undefined || right === undefined || size < 3) return undefined;
  const [values, from, { low, items }] = [{ left, right, item, gain }, call.calledAt, rangeOf(call)];
  // Short merges teach which item moves, and long ones what its move counts.
  if (left !== right && (size > 4 || place > 1)) {
    const why = (given: number) =>
      say(!isRight ? "gainLeft" : given === 1 ? "notOnlyOne" : "gainRight", values);
    return { kind: "number", say: say("askGain"), from, number: gain, why };
  }
  const fault = (index: number) =>
    !fronts.includes(index) ? "notFront" : left === right ? "leftFirst" : "notSmaller";
  const why = (index: number) => say(fault(index), { ...values, given: items[index - low] ?? 0 });
  return askSpot({ say: say("askItem"), from, answer: source, why });
};

export const askCount: Ask<Input> = (now) => {
  const [parts, { low, last, size }] = [partsOf(now), rangeOf(now.running("merge_sort"))];
  const why = (given: number) => say(given === parts.across ? "onlyAcross" : "threeParts", parts);
  return size > 2 && { kind: "number", say: say("askCount", { low, last }), number: parts.count, why };
};
