import type { Moment, Now, Slot } from "gaam";
import type { Input } from "./powers.ts";

export const NAMES = ["result", "base", "exponent"] as const;

export type Name = (typeof NAMES)[number];

/** The steps that assigned a variable, in order. Its call is not one of them. */
function writesTo(last: Moment, name: Name): number[] {
  const call = last.calls("fast_power")[0];
  const steps: number[] = [];
  let slot = call?.variable(name);
  while (call && slot?.writtenAt !== undefined && slot.writtenAt > call.calledAt && slot.kind !== "unset") {
    steps.push(slot.writtenAt);
    slot = slot.asOf(slot.writtenAt - 1);
  }
  return steps.reverse();
}

const starts = new WeakMap<Moment, number[]>();

/** The step after which each round begins: where `result` is first set, and then wherever `exponent` is. */
export function startsOf({ last }: Now<Input>): number[] {
  const known = starts.get(last) ?? [...writesTo(last, "result").slice(0, 1), ...writesTo(last, "exponent")];
  starts.set(last, known);
  return known;
}

/** Which round this step belongs to, from 0; -1 before the first. */
export const roundOf = (now: Now<Input>): number => startsOf(now).findLastIndex((step) => step < now.step);

export const isInLoop = (now: Now<Input>): boolean => roundOf(now) >= 0;

/** The run as the round in progress found it. */
export const roundStart = (now: Now<Input>): Moment => now.asOf(startsOf(now)[roundOf(now)] ?? 1);

export function valuesOf(now: Moment): Record<Name, number> {
  const of = (name: Name) => now.variable(name).number;
  return { result: of("result"), base: of("base"), exponent: of("exponent") };
}

export const slotsOf = (now: Moment): Slot[] => NAMES.map((name) => now.variable(name));
