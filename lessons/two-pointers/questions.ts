import { type Now, type Question, say } from "gaam";
import { type Input, trialOf } from "./pairs.ts";

export function askDiscard(now: Now<Input>): Question | undefined {
  const trial = trialOf(now);
  const { left, right, total, target, small, large } = trial;
  const { values } = now.input;
  if (right - left < 2) return undefined;
  const isSmall = total < target;
  const [index, item] = isSmall ? [left, small] : [right, large];
  const earlier = left + values.length - 1 - right;

  // Once the reader has seen both moves, ask now and then what a move is worth.
  if (earlier % 3 === 2)
    return {
      kind: "number",
      say: say("askCount", trial),
      number: right - left,
      why: (given) => say(given === 1 ? "notOnlyOne" : "countWhy", { item, count: right - left }),
    };
  return {
    kind: "spots",
    say: say("askItem", trial),
    spots: [`${index}`],
    among: values.slice(left, right + 1).map((_, offset) => `${left + offset}`),
    tie: ([name]) => (values[Number(name)] === item ? say("twin", { item, index }) : undefined),
    why: ([name]) => say(isSmall ? "whySmall" : "whyLarge", { ...trial, given: values[Number(name)] ?? 0 }),
  };
}
