import { type Ask, say } from "gaam";
import type { Input } from "./orders.ts";
import { roundOf } from "./rounds.ts";

/** The first question is settled by symmetry, and later ones by looking, if there are not too many orders. */
export const askSplit: Ask<Input> = (now) => {
  const { facts, steps } = roundOf(now);
  if (facts.total < 2 || (facts.at > 0 && facts.total > 15)) return undefined;
  const why = (given: number) =>
    say(facts.at === 0 ? "symmetry" : given === facts.no ? "thoseSayNo" : "whySplit", facts);
  return { kind: "number", say: say("askSplit", facts), from: steps.askedAt, number: facts.yes, why };
};

export const askAnswer: Ask<Input> = (now) => {
  const { facts, isYes } = roundOf(now);
  if (facts.yes === facts.no) return undefined;
  const other = facts.total - facts.left;
  return {
    kind: "choice",
    say: say("askAnswer", facts),
    choices: { yes: say("chooseYes", facts), no: say("chooseNo", facts) },
    choice: isYes ? "yes" : "no",
    why: () => say(other === 0 ? "wouldLie" : "whyAnswer", { ...facts, other }),
  };
};
