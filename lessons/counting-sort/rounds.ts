import { type Now, onPassEnd } from "gaam";

export type Input = { values: readonly number[] };

export const countEnd = onPassEnd("counting_sort", 1);
export const placeEnd = onPassEnd("counting_sort", 2);
export const moveEnd = onPassEnd("counting_sort", 3);

/** The digit that a round sorts by, read from the number as it is written. Rounds count from 1. */
export const digitOf = (value: number, round: number): number => Number(`${value}`.at(-round) ?? 0);

/** How many digits the largest item has. */
export const widthOf = (values: readonly number[]): number => `${Math.max(0, ...values)}`.length;

/** The indexes of some items, in their stable order by a key. */
export const stableOrder = (items: readonly number[], key: (item: number) => number): number[] =>
  [...items.keys()].sort((a, b) => key(items[a] ?? 0) - key(items[b] ?? 0) || a - b);

/** The latest call of `counting_sort`: its items, their digits, and the steps at which its loops' passes ended. */
export function roundOf(now: Now<Input>) {
  const calls = now.calls("counting_sort");
  const [round, call] = [calls.length, calls.at(-1)];
  const calledAt = call?.calledAt ?? now.step;
  const items = call ? now.asOf(calledAt).numbers("values") : now.input.values;
  const passes = (trigger: typeof countEnd) => now.stepsSoFar(trigger, calledAt);
  const digits = items.map((item) => digitOf(item, round));
  return {
    round,
    call,
    items,
    digits,
    counted: passes(countEnd),
    placed: passes(placeEnd),
    moved: passes(moveEnd),
  };
}

/** The item of this pass, and how many items have a smaller digit, or the same digit and an earlier index. */
export function itemOf(now: Now<Input>) {
  const [{ items, digits }, i] = [roundOf(now), now.number("i")];
  const [value = 0, digit = 0] = [items[i], digits[i]];
  const smaller = digits.filter((other) => other < digit).length;
  const earlier = digits.slice(0, i).filter((other) => other === digit).length;
  return { i, value, digit, smaller, earlier, count: earlier + 1, index: smaller + earlier };
}
