import { type Ask, say } from "gaam";
import { type Input, numbersOf, pathOf } from "./calls.ts";

/** Past this length, the sums are no longer worked out in the head. */
const LONGEST = 4;

export const askThird: Ask<Input> = (now) =>
  pathOf(now) === "2" && {
    kind: "choice",
    say: say("askThird"),
    choices: { cross: say("chooseCross"), mixed: say("chooseMixed"), sums: say("chooseSums") },
    choice: "sums",
    why: (given) => say(given === "cross" ? "whyNotCross" : "whyNotMixed"),
  };

export const askMiddle: Ask<Input> = (now) => {
  const values = numbersOf(now);
  const { n, both, high, low, middle } = values;
  const why = (given: number) =>
    say([both - high, both - low].map(Number).includes(given) ? "oneLeft" : "whyMiddle", values);
  return n <= LONGEST && { kind: "number", say: say("askMiddle", values), number: Number(middle), why };
};

export const askProduct: Ask<Input> = (now) => {
  const values = numbersOf(now);
  const why = () => say("whyProduct", values);
  return (
    values.n === 2n && { kind: "number", say: say("askProduct", values), number: Number(values.product), why }
  );
};
