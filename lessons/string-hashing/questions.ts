import { type Ask, say } from "gaam";
import { entryOf, type Input, queryOf, windowOf } from "./windows.ts";

/** Every third entry is practice enough, and none whose arithmetic needs a calculator. */
export const askEntry: Ask<Input> = (now) => {
  const facts = entryOf(now);
  if (facts.next % 3 !== 0 || facts.whole > 9999) return false;
  const why = (given: number) => say(given === facts.whole ? "notReduced" : "whyEntry", facts);
  return { kind: "number", say: say("askEntry", facts), number: facts.hash, why };
};

export const askWindow: Ask<Input> = (now) => {
  const facts = windowOf(now);
  const [ends, shift] = [[`prefix[${facts.start}]`, `prefix[${facts.end}]`], `power[${facts.length}]`];
  const why = (given: readonly string[]) =>
    say(ends.every((name) => given.includes(name)) ? "whyPower" : "whyEnds", facts);
  return facts.start > 0 && { kind: "spots", say: say("askWindow", facts), spots: [...ends, shift], why };
};

export const askQuery: Ask<Input> = (now) => {
  const facts = queryOf(now);
  const differ = facts.outcome === "different";
  return {
    kind: "choice",
    say: say("askQuery", facts),
    choices: { differ: say("surelyDiffer"), same: say("surelySame"), maybe: say("maybeSame") },
    choice: differ ? "differ" : "maybe",
    why: () => say(differ ? "whyDiffer" : "whyMaybe"),
  };
};
