import { type Moment, type Now, statesOf } from "gaam";

export type Input = { values: readonly number[]; target: number };

/** The indexes of two items. */
export type Pair = { left: number; right: number };

export const isAnswered = (now: Moment): boolean => now.variable("answer").length > 0;

/** The latest places of the pointers, oldest first, and whether each pair has been added up. */
export const pathOf = (now: Moment, most: number) =>
  statesOf(now, ["left", "right"], most).map(({ since, then }) => ({
    ...then.values("left", "right"),
    // In Python `total` lingers after its pointers have moved, and in C++ it is gone after the loop.
    isTried: then.variable("total").isNewerThan(since) || isAnswered(then),
  }));

/** The latest sum, and what it was made of. */
export function trialOf(now: Now<Input>) {
  const [{ number: total, writtenAt = now.step }, { values, target }] = [now.variable("total"), now.input];
  const { left, right } = now.asOf(writtenAt).values("left", "right");
  const [small = Number.NaN, large = Number.NaN] = [values[left], values[right]];
  return { left, right, small, large, total, target, count: right - left };
}

export const pairCount = (items: number): number => (items > 1 ? (items * (items - 1)) / 2 : 0);

/** Every pair with the wanted sum, by trying them all. */
export const solutions = ({ values, target }: Input): Pair[] =>
  values.flatMap((a, left) =>
    values.flatMap((b, right) => (left < right && a + b === target ? { left, right } : [])),
  );

/** Whether two indexes, in either order, are those of a solution. */
export const isSolution = (input: Input, [a = -1, b = -1]: readonly number[]): boolean =>
  solutions(input).some(({ left, right }) => left === Math.min(a, b) && right === Math.max(a, b));
