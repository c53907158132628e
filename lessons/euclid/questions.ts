import { type Ask, askSpot, say } from "gaam";
import { factsOf, type Input, roundOf, startsOf, term } from "./rounds.ts";

/** Past this, a division is no longer done in the head. */
const LARGEST = 2000;

export const askRemainder: Ask<Input> = (now) => {
  const facts = factsOf(now);
  if (facts.q === 0 || facts.r1 > LARGEST) return undefined;
  const why = (given: number) =>
    say(facts.q > 1 && given === facts.r1 - facts.r2 ? "onlyOne" : "whyRemainder", facts);
  return { kind: "number", say: say("askRemainder", facts), number: facts.r, why };
};

/** By turns, about `x` and about `y`. The first round shows how it is done. */
export const askCoefficient: Ask<Input> = (now) => {
  const [facts, round] = [factsOf(now), roundOf(now)];
  if (round === 0 || facts.r1 > LARGEST) return undefined;
  const name = round % 2 === 1 ? "x" : "y";
  const values = { ...facts, name, upper: facts[`${name}1`], lower: term(facts[`${name}2`]) };
  const why = () => say("whyCoefficient", { ...values, value: facts[name] });
  return { kind: "number", say: say("askCoefficient", values), number: facts[name], why };
};

export const askDivisor: Ask<Input> = (now) => {
  const [g, { a, b }] = [now.result.at(0).number, now.input];
  const why = (given: number) =>
    given === 0 ? say("notZero", { g }) : say("notDivisor", { given, other: a % given === 0 ? b : a });
  return startsOf(now).length > 2 && askSpot({ say: say("askDivisor", { a, b }), answer: g, why });
};
