import { type Moment, type Now, onComputed, onPassEnd, type Slot } from "gaam";
import type { Input } from "./powers.ts";

export const NAMES = ["result", "base", "exponent"] as const;

export type Name = (typeof NAMES)[number];

const starts = new WeakMap<Moment, number[]>();

/** The step after which each round begins: where `result` is first set, and then the end of each pass. */
export function startsOf(now: Now<Input>): number[] {
  const known = starts.get(now.last) ?? [
    ...now.stepsOf(onComputed("result")).slice(0, 1),
    ...now.stepsOf(onPassEnd("fast_power", 1)),
  ];
  starts.set(now.last, known);
  return known;
}

/** Which round this step belongs to, from 0; -1 before the first. */
export function roundOf(now: Now<Input>): number {
  const next = startsOf(now).findIndex((step) => step >= now.step);
  return (next < 0 ? startsOf(now).length : next) - 1;
}

export const isInLoop = (now: Now<Input>): boolean => roundOf(now) >= 0;

/** The run as the round in progress found it. */
export const roundStart = (now: Now<Input>): Moment => now.asOf(startsOf(now)[roundOf(now)] ?? 1);

export function valuesOf(now: Moment): Record<Name, number> {
  const of = (name: Name) => now.variable(name).number;
  return { result: of("result"), base: of("base"), exponent: of("exponent") };
}

export const slotsOf = (now: Moment): Slot[] => NAMES.map((name) => now.variable(name));
