import { type Ask, askSpot, say, upTo } from "gaam";
import { answerOf, type Input, passOf, pushed } from "./passes.ts";

/** One question an item, before anything is popped: by turns, where its answer is and how many it pops. */
export const askPass: Ask<Input> = (now) => {
  const { values } = now.input;
  const end = now.stepsOf(pushed).find((step) => step >= now.step) ?? now.step;
  const facts = answerOf(now, now.asOf(end));
  const [{ i, value, index, pops }, { from, found }] = [facts, passOf(now)];
  if (i < 2) return undefined;
  if (i % 2 === 0 && index >= 0) {
    const why = (given: number) => {
      const picked = values[given] ?? 0;
      return say(picked < value ? "notNearest" : "notSmaller", { ...facts, picked });
    };
    return askSpot({ say: say("askNearest", facts), from, answer: index, among: upTo(i), why });
  }
  const hasEqual = found.some((at) => values[at] === value);
  const why = (given: number) =>
    say(hasEqual && given === pops - 1 ? "equalToo" : "whyPops", { value, count: pops });
  return { kind: "number", say: say("askPops", facts), from, number: pops, why };
};
