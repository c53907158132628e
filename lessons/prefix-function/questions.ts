import { type Ask, askSpot, type Now, say, upTo } from "gaam";
import { type Input, outcomeOf, slideOf } from "./matches.ts";

export const entryName = (index: number): string => `border[${index}]`;

/** Not after a slide, whose picture has all but given the answer. */
export const askEntry: Ask<Input> = (now) => {
  const facts = outcomeOf(now);
  if (facts.length < facts.before + 1 && facts.before > 0) return false;
  const values = { ...facts, letters: now.input.pattern.slice(0, facts.i + 1) };
  const why = (given: number) =>
    say(given === facts.i + 1 ? "notProper" : facts.length > 0 ? "whyEntry" : "whyNoBorder", values);
  return { kind: "number", say: say("askEntry", values), number: facts.length, why };
};

export const askFall: Ask<Input> = (now) => {
  const facts = slideOf(now, "k");
  const values = { ...facts, last: facts.before - 1 };
  return askSpot({
    say: say("askFall", values),
    from: now.step - 1,
    answer: values.last,
    among: upTo(now.input.pattern.length),
    name: entryName,
    why: () => say("whyFall", values),
  });
};

export function askMoveOn(now: Now<Input>) {
  const facts = slideOf(now, "matched");
  const why = (given: number) => say(given === facts.length ? "keptNotShift" : "whyShift", facts);
  return { kind: "number", say: say("askShift"), number: facts.shift, why } as const;
}
