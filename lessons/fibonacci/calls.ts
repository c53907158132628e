import { type Frame, type Moment, type Now, oncePerRun } from "gaam";
import type { Input } from "./numbers.ts";

/** A call of `naive` or `memo`, as it is at the end of the run. */
export interface Call {
  readonly k: number;
  readonly frame: Frame;
  readonly children: Call[];
  /** How many calls for the same `k` have made calls of their own, up to this one. 0 if it made none. */
  times: number;
}

/** By the step of the call, in order. */
export const callsOf = oncePerRun(({ last }: Now<Input>): ReadonlyMap<number, Call> => {
  const [calls, worked] = [new Map<number, Call>(), new Map<number, number>()];
  for (const frame of [...last.calls("naive"), ...last.calls("memo")].sort(
    (a, b) => a.calledAt - b.calledAt,
  )) {
    const call = { k: frame.argument("n").number, frame, children: [], times: 0 };
    const parent = calls.get(frame.caller?.calledAt ?? 0);
    calls.set(frame.calledAt, call);
    if (parent?.children.push(call) !== 1) continue;
    parent.times = (worked.get(parent.k) ?? 0) + 1;
    worked.set(parent.k, parent.times);
  }
  return calls;
});

export const recursion = (now: Moment): Frame | undefined => now.frame("naive") ?? now.frame("memo");

export const runningCall = (now: Now<Input>): Call | undefined =>
  callsOf(now).get(recursion(now)?.calledAt ?? 0);

/** Which Fibonacci number the running function is after. */
export const indexNow = (now: Moment): number => now.number(now.frame("bottom_up") ? "i" : "n");

/** Whether one of the three methods is running, as opposed to the function that chooses it. */
export const isInMethod = (now: Moment): boolean => (recursion(now) ?? now.frame("bottom_up")) !== undefined;

/** How many times the running function's number has been added up, this time included. */
export function timesAdded(now: Now<Input>): number {
  const loop = now.frame("bottom_up");
  if (!loop) return runningCall(now)?.times ?? 0;
  return now.variable("table").at(indexNow(now)).isNewerThan(loop.calledAt) ? 2 : 1;
}
