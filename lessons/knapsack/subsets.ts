import type { Rows } from "gaam";

export type Input = { items: Rows; capacity: number };
type Load = { weight: number; value: number };

/** Items count from 1. One that does not exist weighs NaN. */
export function itemOf({ items }: Input, number: number): Load {
  const [weight = Number.NaN, value = Number.NaN] = items[number - 1] ?? [];
  return { weight, value };
}

const together = (a: Load, b: Load): Load => ({ weight: a.weight + b.weight, value: a.value + b.value });

export const loadOf = (input: Input, numbers: readonly number[]): Load =>
  numbers.map((number) => itemOf(input, number)).reduce(together, { weight: 0, value: 0 });

/** The most value in any subset of the first `count` items that weighs at most `room`. It tries them all. */
export function bestSubset(input: Input, count: number, room: number): number {
  let loads = [loadOf(input, [])];
  for (let number = 1; number <= Math.min(count, input.items.length); number++)
    loads = loads.concat(loads.map((load) => together(load, itemOf(input, number))));
  return Math.max(0, ...loads.filter(({ weight }) => weight <= room).map(({ value }) => value));
}

export const optimum = (input: Input): number => bestSubset(input, input.items.length, input.capacity);

export function isOptimal(input: Input, numbers: readonly number[]): boolean {
  const { weight, value } = loadOf(input, numbers);
  return new Set(numbers).size === numbers.length && weight <= input.capacity && value === optimum(input);
}
