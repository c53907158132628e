import { type Ask, say } from "gaam";
import { type Input, passOf } from "./sums.ts";

/** A loss can change only the suffix, so it asks for that; a gain may change the best. */
export const ask: Ask<Input> = (now) => {
  const { from, ...facts } = passOf(now);
  const { i, value, old, record, sum } = facts;
  if (i === 0 || value === 0) return undefined;
  if (value < 0) {
    const why = (given: number) => say(sum < 0 ? "whyEmpty" : given === 0 ? "whyKeep" : "whySuffix", facts);
    return { kind: "number", say: say("askSuffix", facts), from, number: now.number("suffix"), why };
  }
  const why = (given: number) =>
    say(given === record + value && old < record ? "whyGap" : sum > record ? "whyRecord" : "whyStays", facts);
  return { kind: "number", say: say("askBest", facts), from, number: now.number("best"), why };
};
