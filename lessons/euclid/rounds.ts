import { type Moment, type Now, oncePerRun, onPassEnd, onWrite } from "gaam";

export type Input = { a: number; b: number };

/** More than any input needs. Only an edited listing goes past it. */
const MOST_ROUNDS = 48;

export const roundEnd = onPassEnd("extended_gcd", 1);

/** The step after which each round begins: where the second row is set up, and then the end of each pass. */
export const startsOf = oncePerRun((now: Now<Input>) => [
  ...now.stepsOf(onWrite("y2")).slice(0, 1),
  ...now.stepsOf(roundEnd).slice(0, MOST_ROUNDS),
]);

/** The run as each round works out its quotient. */
export const cutsOf = oncePerRun((now: Now<Input>): Moment[] =>
  now
    .stepsOf(onWrite("q"))
    .slice(0, MOST_ROUNDS)
    .map((step) => now.asOf(step)),
);

/** Which round this step belongs to, from 0; -1 before the first. */
export const roundOf = (now: Now<Input>): number => startsOf(now).findLastIndex((step) => step < now.step);

export const isInLoop = (now: Now<Input>): boolean => roundOf(now) >= 0;

/** The two rows that this round began with, its quotient, and what it has made of them so far. */
export function factsOf(now: Now<Input>) {
  const old = (cutsOf(now)[roundOf(now)] ?? now).values("r1", "x1", "y1", "r2", "x2", "y2", "q");
  return { ...now.input, ...old, r: now.number("r2"), x: now.number("x2"), y: now.number("y2") };
}

/** A number that follows an operator. */
export const term = (value: number): string => (value < 0 ? `(${value})` : `${value}`);
