import { type Ask, askSpot, say, upTo } from "gaam";
import { type Input, trialOf } from "./pairs.ts";

export const askDiscard: Ask<Input> = (now) => {
  const [trial, { values }] = [trialOf(now), now.input];
  const { left, right, count, total, target } = trial;
  if (count < 2) return undefined;
  const [index, item] = total < target ? [left, trial.small] : [right, trial.large];
  const why = (given: number) => say(given === 1 ? "notOnlyOne" : "countWhy", { item, count });
  // Once the reader has seen both moves, ask now and then what a move is worth.
  if ((values.length - 1 - count) % 3 === 2)
    return { kind: "number", say: say("askCount", trial), number: count, why };
  return askSpot({
    say: say("askItem", trial),
    answer: index,
    among: upTo(right + 1, left),
    tie: (given) => values[given] === item && say("twin", { item, index }),
    why: (given) => say(total < target ? "whySmall" : "whyLarge", { ...trial, given: values[given] ?? 0 }),
  });
};
