import { type Now, type Question, say } from "gaam";
import { type Input, product, wanted } from "./powers.ts";
import { roundStart, valuesOf } from "./rounds.ts";

/** Past this, a product is no longer worked out in the head. */
const LARGEST_MODULUS = 1000;

/** For the first event of a round, whether that multiplies `result` or passes it by. */
export function nextResult(now: Now<Input>): Question | undefined {
  const modulus = now.input.m;
  if (modulus === 1 || modulus > LARGEST_MODULUS) return undefined;
  const start = roundStart(now);
  const old = valuesOf(start);
  const values = { ...old, modulus, product: old.result * old.base };
  return {
    kind: "number",
    say: say("askResult", values),
    from: start.step,
    number: valuesOf(now).result,
    why(given: number) {
      if (old.exponent % 2 === 0) return say("whyEven", values);
      return say(given === values.product ? "whyReduce" : "whyOdd", values);
    },
  };
}

export function nextExponent(now: Now<Input>): Question | undefined {
  const { exponent: old } = valuesOf(roundStart(now));
  if (old < 3) return undefined;
  const { result, base, exponent } = valuesOf(now);
  const { input } = now;
  const keepsProduct = (given: number) =>
    Number.isSafeInteger(given) && product([result, base, given].map(BigInt), input.m) === wanted(input);
  return {
    kind: "number",
    say: say("askExponent"),
    number: exponent,
    why: () => say(old % 2 === 1 ? "whyOddHalf" : "whyEvenHalf", { old, rest: old - 1, exponent }),
    tie: (given: number) =>
      keepsProduct(given) ? say("tieExponent", { given, exponent, modulus: input.m }) : undefined,
  };
}
