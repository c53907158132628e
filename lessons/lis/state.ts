import type { Moment, Now } from "gaam";

export type Input = { values: readonly number[] };

/** The tails as this pass found them. */
export const tailsBefore = (now: Moment): number[] =>
  now.asOf(now.variable("i").writtenAt ?? 1).numbers("tails");

/** The item of this pass, and its place among the tails. */
export function placing(now: Now<Input>) {
  const [{ i, k }, tails] = [now.values("i", "k"), tailsBefore(now)];
  return {
    i,
    k,
    length: k + 1,
    value: now.input.values[i] ?? 0,
    below: tails[k - 1] ?? 0,
    old: tails[k] ?? 0,
  };
}

/** The indexes of the items that the answer has taken so far, from left to right. */
export function takenIndexes(now: Moment): number[] {
  const steps = now
    .variable("answer")
    .items()
    .flatMap(({ writtenAt }) => writtenAt ?? []);
  return steps.map((step) => now.asOf(step).number("j")).filter(Number.isInteger);
}
