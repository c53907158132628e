import { type Check, fail, type Now, upTo } from "gaam";
import { factorialEnd, type Input, inverseEnd, queryEnd, trueAnswers } from "./passes.ts";

/** In full, with no modulus. */
const factorial = (i: number): bigint => (i > 1 ? BigInt(i) * factorial(i - 1) : 1n);

function wrongFactorial(now: Now<Input>, last: number) {
  for (const i of upTo(Math.min(last, now.input.top) + 1)) {
    const [slot, truth] = [now.variable("fact").at(i), factorial(i) % BigInt(now.input.p)];
    if (slot.integer !== truth) return fail("wrongFactorial", { i, value: slot.text, truth }, slot);
  }
  return undefined;
}

function wrongInverse(now: Now<Input>, first: number) {
  const p = BigInt(now.input.p);
  for (const i of upTo(now.input.top + 1, Math.max(0, first))) {
    const slot = now.variable("inv_fact").at(i);
    const value = slot.integer ?? -1n;
    if (value < 0n || value >= p) return fail("notRemainder", { i, p }, slot);
    const product = (factorial(i) * value) % p;
    if (product !== 1n) return fail("wrongInverse", { i, value, product }, slot);
  }
  return undefined;
}

export const factorials: Check<Input> = (now) => wrongFactorial(now, now.stepsSoFar(factorialEnd).length);

/** As each inverse is written: it and those before it are right, and so are the factorials that they undo. */
export const inverses: Check<Input> = (now) =>
  wrongFactorial(now, now.input.top) ?? wrongInverse(now, now.input.top - now.stepsSoFar(inverseEnd).length);

export const answered: Check<Input> = (now) => {
  const [{ queries }, answers, count] = [now.input, now.variable("answers"), now.stepsSoFar(queryEnd).length];
  if (answers.length !== count) return fail("outOfStep", { length: answers.length, count });
  for (const [at, truth] of trueAnswers(now.input).slice(0, count).entries()) {
    const [slot, [n = 0, k = 0] = []] = [answers.at(at), queries[at]];
    if (slot.integer !== BigInt(truth)) return fail("wrongAnswer", { n, k, value: slot.text, truth }, slot);
  }
  return undefined;
};
