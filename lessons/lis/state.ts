import type { Moment, Now } from "gaam";

export type Input = { values: readonly number[] };

/** The item of this pass, its place among the tails, and the tails as they were before it. */
export function placing(now: Now<Input>) {
  const from = now.variable("i").writtenAt ?? 1;
  const [i, k] = [now.number("i"), now.number("k")];
  const tails = now.asOf(from).variable("tails").numbers();
  return { from, i, k, tails, value: now.input.values[i] ?? 0 };
}

/** The indexes of the items that the answer has taken so far, from left to right. */
export function takenIndexes(now: Moment): number[] {
  return now
    .variable("answer")
    .items()
    .flatMap(({ writtenAt }) => (writtenAt ? now.asOf(writtenAt).number("j") : []))
    .filter(Number.isInteger);
}
