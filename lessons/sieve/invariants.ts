import { type Check, fail, type Now, oncePerRun, same, upTo } from "gaam";
import { type Input, isCrossed, listEnd } from "./turns.ts";

/** By trial division: each number's least divisor between 1 and itself, if it has one. */
const factorsOf = oncePerRun(({ input: { n } }: Now<Input>) =>
  upTo(n + 1).map((number) => upTo(number, 2).find((divisor) => number % divisor === 0)),
);

export const truePrimes = (now: Now<Input>): number[] =>
  upTo(now.input.n + 1, 2).filter((number) => factorsOf(now)[number] === undefined);

/** The first number that is crossed out without a factor up to `most`, or that has one and still stands. */
function misjudged(now: Now<Input>, most: number) {
  for (const number of upTo(now.input.n + 1, 2)) {
    const [factor, slot] = [factorsOf(now)[number], now.variable("crossed").at(number)];
    if (isCrossed(now, number) === (factor !== undefined && factor <= most)) continue;
    if (factor === undefined) return fail("lostPrime", { number }, slot);
    return fail(
      factor <= most ? "missed" : "tooSoon",
      { number, factor, other: number / factor, most },
      slot,
    );
  }
  return undefined;
}

export const exact: Check<Input> = (now, spend) => {
  spend(now.input.n);
  return misjudged(now, now.number("p"));
};

export const complete: Check<Input> = (now, spend) => {
  spend(now.input.n);
  return misjudged(now, now.input.n);
};

export const listed: Check<Input> = (now, spend) => {
  spend(now.input.n);
  const isLast = now.last.finished && now.stepsOf(listEnd).at(-1) === now.step;
  const most = isLast ? now.input.n : now.number("number");
  const wanted = truePrimes(now).filter((prime) => prime <= most);
  const { primes } = now.variables("primes");
  const stray = primes.items().find((item) => !wanted.includes(item.number));
  if (stray) return fail("stray", { value: stray.text }, stray);
  return !same(primes.numbers(), wanted) && fail("wrongList", { most, count: wanted.length });
};
