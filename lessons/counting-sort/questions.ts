import { type Ask, askSpot, say, upTo } from "gaam";
import { type Input, itemOf, roundOf } from "./rounds.ts";

export const countName = (digit: number): string => `count[${digit}]`;
export const resultName = (index: number): string => `result[${index}]`;

/** Once a round is enough to show which digit it looks at. */
export const askCounter: Ask<Input> = (now) => {
  const [facts, from] = [itemOf(now), now.variable("i").writtenAt];
  if (facts.i > 0) return undefined;
  const why = () => say("whyCounter", facts);
  return askSpot({
    say: say("askCounter", facts),
    from,
    answer: facts.digit,
    among: upTo(10),
    name: countName,
    why,
  });
};

export const askStart: Ask<Input> = (now) => {
  const { digits } = roundOf(now);
  const digit = Math.max(...digits);
  const start = now.variable("place").at(digit).number;
  const why = (given: number) => say(given === digits.length ? "notItself" : "whyStart", { digit, start });
  return { kind: "number", say: say("askStart", { digit }), number: start, why };
};

/** The first item, and those that follow another with their digit, are the ones worth asking about. */
export const askCell: Ask<Input> = (now) => {
  const [facts, { digits }, from] = [itemOf(now), roundOf(now), now.variable("i").writtenAt];
  if (digits.length < 2 || (facts.i > 0 && facts.earlier === 0)) return undefined;
  const end = digits.filter((digit) => digit <= facts.digit).length;
  const why = (given: number) => say(given >= facts.smaller && given < end ? "inBlock" : "whyCell", facts);
  const among = upTo(digits.length);
  return askSpot({ say: say("askCell", facts), from, answer: facts.index, among, name: resultName, why });
};
