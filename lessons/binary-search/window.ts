import type { Moment, Now } from "gaam";

export type Input = { values: readonly number[]; target: number };

/** The items from `low` up to, but not including, `high`. */
export interface Window {
  readonly low: number;
  readonly high: number;
}

/** A window that the run has had, and the index read in it: NaN until there is one. */
export interface Round extends Window {
  readonly middle: number;
}

export const windowOf = (now: Moment): Window => ({
  low: now.number("low"),
  high: now.number("high"),
});

const openedAt = (now: Moment) =>
  Math.max(now.variable("low").writtenAt ?? 0, now.variable("high").writtenAt ?? 0);

/** The latest rounds, oldest first. */
export function roundsOf(now: Moment, most: number): Round[] {
  const rounds: Round[] = [];
  for (let then = now; rounds.length < most && openedAt(then) > 1; then = now.asOf(openedAt(then) - 1)) {
    const [{ low, high }, middle] = [windowOf(then), then.variable("middle")];
    if (!Number.isFinite(low + high)) break;
    // In Python `middle` lingers after its window has gone.
    const isFresh = (middle.writtenAt ?? 0) > openedAt(then);
    rounds.unshift({ low, high, middle: isFresh ? middle.number : Number.NaN });
  }
  return rounds;
}

/** The step of the latest probe, and what it saw. */
export function probeOf(now: Now<Input>) {
  const middle = now.variable("middle");
  const step = middle.writtenAt ?? now.step;
  const { low, high } = windowOf(now.asOf(step));
  const { values, target } = now.input;
  return { step, low, high, middle: middle.number, value: values[middle.number] ?? Number.NaN, target };
}

/** The most probes that so many items can need. */
export const mostProbes = (count: number): number => 32 - Math.clz32(count);
