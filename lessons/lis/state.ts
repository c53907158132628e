import type { Moment, Now, Slot } from "gaam";

export type Input = { values: readonly number[] };

export const numberOf = (now: Moment, name: string): number => now.variable(name).number;

export const numbersIn = (slot: Slot): number[] => slot.items().map((item) => item.number);

/** The item of this pass, its place among the tails, and the tails as they were before it. */
export function placing(now: Now<Input>) {
  const from = now.variable("i").writtenAt ?? 1;
  const [i, k] = [numberOf(now, "i"), numberOf(now, "k")];
  const tails = numbersIn(now.asOf(from).variable("tails"));
  return { from, i, k, tails, value: now.input.values[i] ?? 0 };
}

/** The indexes of the items that the answer has taken so far, from left to right. */
export function takenIndexes(now: Moment): number[] {
  return now
    .variable("answer")
    .items()
    .flatMap(({ writtenAt }) => (writtenAt ? numberOf(now.asOf(writtenAt), "j") : []))
    .filter(Number.isInteger);
}
