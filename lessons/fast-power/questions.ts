import { type Ask, say } from "gaam";
import { type Input, product, wanted } from "./powers.ts";
import { NAMES, roundStart } from "./rounds.ts";

/** Past this, a product is no longer worked out in the head. */
const LARGEST_MODULUS = 1000;

/** For the first event of a round, whether that multiplies `result` or passes it by. */
export const nextResult: Ask<Input> = (now) => {
  const [modulus, from, old] = [now.input.m, roundStart(now).step, roundStart(now).values(...NAMES)];
  if (modulus === 1 || modulus > LARGEST_MODULUS) return undefined;
  const values = { ...old, modulus, product: old.result * old.base };
  const why = (given: number) =>
    say(old.exponent % 2 === 0 ? "whyEven" : given === values.product ? "whyReduce" : "whyOdd", values);
  return { kind: "number", say: say("askResult", values), from, number: now.number("result"), why };
};

export const nextExponent: Ask<Input> = (now) => {
  const [old, { result, base, exponent }, { m }] = [
    roundStart(now).number("exponent"),
    now.values(...NAMES),
    now.input,
  ];
  if (old < 3) return undefined;
  const keepsProduct = (given: number) =>
    Number.isSafeInteger(given) && product(m, ...[result, base, given].map(BigInt)) === wanted(now.input);
  return {
    kind: "number",
    say: say("askExponent"),
    number: exponent,
    why: () => say(old % 2 === 1 ? "whyOddHalf" : "whyEvenHalf", { old, rest: old - 1, exponent }),
    tie: (given) => (keepsProduct(given) ? say("tieExponent", { given, exponent, modulus: m }) : undefined),
  };
};
