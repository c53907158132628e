import { type Ask, say } from "gaam";
import { type Input, roundOf, searchOf } from "./rounds.ts";

/** Asked before the partition, so the reader has to count the bars against the pivot. */
export const askZone: Ask<Input> = (now) => {
  const round = roundOf(now);
  const choices = { smaller: say("inSmaller"), equal: say("inEqual"), larger: say("inLarger") };
  const why = () => say(`${round.zone}Zone`, round);
  return round.size > 1 && { kind: "choice", say: say("askZone", round), choices, choice: round.zone, why };
};

export const askRank: Ask<Input> = (now) => {
  const [round, { k: next }] = [roundOf(now), searchOf(now)];
  function why(given: number) {
    if (round.zone === "smaller") return say("rankStays", round);
    return say(given === round.k - round.smaller ? "equalToo" : "rankFalls", { ...round, next });
  }
  return { kind: "number", say: say("askRank", round), number: next, why };
};
