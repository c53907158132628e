import { type Moment, type Now, onComputed, onPassEnd } from "gaam";
import type { Input } from "./powers.ts";

export const NAMES = ["result", "base", "exponent"] as const;

/** The step after which each round begins: where `result` is first set, and then the end of each pass. */
export const startsOf = (now: Now<Input>): number[] =>
  now
    .stepsOf(onComputed("result"))
    .slice(0, 1)
    .concat(now.stepsOf(onPassEnd("fast_power", 1)));

/** Which round this step belongs to, from 0; -1 before the first. */
export const roundOf = (now: Now<Input>): number => startsOf(now).findLastIndex((step) => step < now.step);

export const isInLoop = (now: Now<Input>): boolean => roundOf(now) >= 0;

/** The run as the round in progress found it. */
export const roundStart = (now: Now<Input>): Moment => now.asOf(startsOf(now)[roundOf(now)] ?? 1);
