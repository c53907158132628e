import type { Moment, Now } from "gaam";

export type Input = { values: readonly number[]; target: number };

/** The indexes of two items. */
export interface Pair {
  readonly left: number;
  readonly right: number;
}

export const pointersOf = (now: Moment): Pair => ({
  left: now.number("left"),
  right: now.number("right"),
});

const movedAt = (now: Moment) =>
  Math.max(now.variable("left").writtenAt ?? 0, now.variable("right").writtenAt ?? 0);

/** The latest places of the pointers, oldest first, and whether each pair has been added up. */
export function pathOf(now: Moment, most: number): (Pair & { readonly isTried: boolean })[] {
  const path = [];
  for (let then = now; path.length < most && movedAt(then) > 1; then = now.asOf(movedAt(then) - 1)) {
    const pair = pointersOf(then);
    if (!Number.isFinite(pair.left + pair.right)) break;
    // In Python `total` lingers after its pointers have moved, and in C++ it is gone after the loop.
    const isFresh = (then.variable("total").writtenAt ?? 0) > movedAt(then);
    path.unshift({ ...pair, isTried: isFresh || isAnswered(then) });
  }
  return path;
}

export const isAnswered = (now: Moment): boolean => now.variable("answer").length > 0;

/** The latest sum, and what it was made of. */
export function trialOf(now: Now<Input>) {
  const total = now.variable("total");
  const { left, right } = pointersOf(now.asOf(total.writtenAt ?? now.step));
  const { values, target } = now.input;
  const [small = Number.NaN, large = Number.NaN] = [values[left], values[right]];
  return { left, right, small, large, total: total.number, target };
}

export const pairCount = (items: number): number => (items > 1 ? (items * (items - 1)) / 2 : 0);

/** Every pair with the wanted sum, by trying them all. */
export const solutions = ({ values, target }: Input): Pair[] =>
  values.flatMap((a, left) =>
    values.flatMap((b, right) => (left < right && a + b === target ? [{ left, right }] : [])),
  );

/** Whether two indexes, in either order, are those of a solution. */
export const isSolution = (input: Input, a: number, b: number): boolean =>
  solutions(input).some(({ left, right }) => left === Math.min(a, b) && right === Math.max(a, b));
