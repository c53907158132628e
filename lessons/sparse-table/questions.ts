import { type Ask, say } from "gaam";
import { cellName, fillOf, type Input, queryOf } from "./blocks.ts";

/** One question a level is practice enough: a value on level 1, and the two halves above it. */
export const askCell: Ask<Input> = (now) => {
  const [facts, from] = [fillOf(now), now.variable("i").writtenAt];
  const { k, i, middle, value } = facts;
  const why = () => say("whyCell", facts);
  if (i !== 1) return undefined;
  if (k === 1) return { kind: "number", say: say("askValue", facts), from, number: value, why };
  const spots = [i, middle].map((start) => cellName(k - 1, start));
  return { kind: "spots", say: say("askHalves", facts), from, spots, why };
};

export const askQuery: Ask<Input> = (now) => {
  const [facts, from] = [queryOf(now), now.variable("first").writtenAt];
  const { k, first, second } = facts;
  if (first === second)
    return {
      kind: "number",
      say: say("askLevel", facts),
      from,
      number: k,
      why: () => say("whyLevel", facts),
    };
  const spots = [first, second].map((start) => cellName(k, start));
  const why = (given: readonly string[]) =>
    say(given.includes(cellName(k, second - 1)) && second - 1 > first ? "oneShort" : "whyBlocks", facts);
  return { kind: "spots", say: say("askBlocks", facts), from, spots, why };
};
