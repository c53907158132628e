import { type Ask, say } from "gaam";
import { entryOf, type Input, queryOf } from "./passes.ts";

export const entryName = (index: number): string => `prefix[${index}]`;

/** Once the rule is known, every third entry is practice enough. */
export const askEntry: Ask<Input> = (now) => {
  const [facts, from] = [entryOf(now), now.variable("i").writtenAt];
  const ahead = now.input.values[facts.next];
  const why = (given: number) =>
    say(ahead !== undefined && given === facts.total + ahead ? "oneTooMany" : "whyEntry", facts);
  return facts.i % 3 === 1 && { kind: "number", say: say("askEntry", facts), from, number: facts.total, why };
};

/** By turns: which two entries to use, and what they give. */
export const askQuery: Ask<Input> = (now) => {
  const [facts, from] = [queryOf(now), now.variable("first").writtenAt];
  const { at, first, last, end, answer } = facts;
  if (at % 2 === 0) {
    const fault = (given: readonly string[]) => {
      if (!given.includes(entryName(end)) && given.includes(entryName(last))) return "losesLast";
      return given.includes(entryName(end)) && given.includes(entryName(first + 1)) && first < last
        ? "losesFirst"
        : "whyEntries";
    };
    const [spots, why] = [
      [first, end].map(entryName),
      (given: readonly string[]) => say(fault(given), facts),
    ];
    return { kind: "spots", say: say("askEntries", facts), from, spots, why };
  }
  const without = (index: number) => answer - (now.input.values[index] ?? 0);
  const why = (given: number) =>
    say(given === without(last) ? "losesLast" : given === without(first) ? "losesFirst" : "whyAnswer", facts);
  return { kind: "number", say: say("askAnswer", facts), from, number: answer, why };
};
