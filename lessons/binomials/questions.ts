import { type Ask, say } from "gaam";
import { entryOf, fermatOf, type Input, queryOf } from "./passes.ts";

/** Past this, a product's remainder is no longer worked out in the head. */
const LARGEST_MODULUS = 30;

export const entryName = (table: string, index: number): string => `${table}[${index}]`;

export const askFactorial: Ask<Input> = (now) => {
  const facts = entryOf(now, "fact");
  const why = (given: number) =>
    say(given > facts.p && given % facts.p === facts.value ? "notReduced" : "whyFactorial", facts);
  const isAsked = facts.i % 3 === 2 && facts.i > 2 && facts.p <= LARGEST_MODULUS;
  return isAsked && { kind: "number", say: say("askFactorial", facts), number: facts.value, why };
};

export const askFermat: Ask<Input> = (now) => {
  const facts = fermatOf(now);
  const why = (given: number) =>
    say((given * facts.fact) % facts.p === 1 ? "notReduced" : "whyFermat", facts);
  const isAsked = facts.fact > 1 && facts.p <= LARGEST_MODULUS;
  return isAsked && { kind: "number", say: say("askFermat", facts), number: facts.value, why };
};

export const askInverse: Ask<Input> = (now) => {
  const facts = entryOf(now, "inv_fact");
  const why = (given: number) =>
    say(given > facts.p && given % facts.p === facts.value ? "notReduced" : "whyInverse", facts);
  const isAsked = facts.i % 3 === 0 && facts.p <= LARGEST_MODULUS;
  return isAsked && { kind: "number", say: say("askInverse", facts), number: facts.value, why };
};

/** The triangle is on show, so the question is how the answer is made, not what it is. */
export const askEntries: Ask<Input> = (now) => {
  const facts = queryOf(now);
  const { n, k, rest, whole } = facts;
  if (whole === 0) return undefined;
  const spots = [...new Set([entryName("fact", n), entryName("inv_fact", k), entryName("inv_fact", rest)])];
  const divides = (name: string) =>
    !spots.includes(name) && [k, rest].some((i) => name === entryName("fact", i));
  const why = (given: readonly string[]) => say(given.some(divides) ? "noDividing" : "whyEntries", facts);
  return { kind: "spots", say: say(k === rest ? "askTwo" : "askThree", facts), spots, why };
};
