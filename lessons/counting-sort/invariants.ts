import { type Check, fail, type Slot, upTo } from "gaam";
import { digitOf, type Input, roundOf, stableOrder } from "./rounds.ts";

/** The first cell of a list that is not as wanted. */
function mismatch(key: string, list: Slot, wanted: readonly number[]) {
  const index = wanted.findIndex((truth, at) => list.at(at).number !== truth);
  if (index < 0) return undefined;
  const slot = list.at(index);
  return slot.isSet
    ? fail(key, { index, value: slot.text, truth: wanted[index] ?? 0 }, slot)
    : fail("short", { index });
}

/** Whether a list is the input in its stable order by a key. */
function unsorted(list: Slot, values: readonly number[], key: (item: number) => number) {
  if (list.length !== values.length) return fail("resized", { length: list.length, size: values.length });
  const wanted = stableOrder(values, key).map((index) => values[index] ?? 0);
  return mismatch("misplaced", list, wanted);
}

export const counted: Check<Input> = (now) => {
  const { digits, counted } = roundOf(now);
  const seen = digits.slice(0, counted.length);
  const wanted = upTo(10).map((digit) => seen.filter((other) => other === digit).length);
  return mismatch("wrongCount", now.variable("count"), wanted);
};

export const started: Check<Input> = (now) => {
  const { digits, placed } = roundOf(now);
  const wanted = upTo(Math.min(10, placed.length + 1)).map(
    (digit) => digits.filter((other) => other < digit).length,
  );
  return mismatch("wrongPlace", now.variable("place"), wanted);
};

export const stable: Check<Input> = (now) => {
  const [{ round, items, moved }, i, result] = [roundOf(now), now.number("i"), now.variable("result")];
  const [value = 0, truth] = [items[i], stableOrder(items, (item) => digitOf(item, round)).indexOf(i)];
  const index = result.items().findIndex((slot) => slot.isNewerThan(moved.at(-2)));
  if (index < 0 || result.at(index).number !== value) return fail("notMoved", { i, value });
  return index !== truth && fail("unstable", { i, value, index, truth }, result.at(index));
};

export const lastDigits: Check<Input> = (now) => {
  const { round } = roundOf(now);
  return unsorted(now.running("counting_sort").result, now.input.values, (item) => item % 10 ** round);
};

export const whole: Check<Input> = (now) =>
  unsorted(now.variable("values"), now.input.values, (item) => item);
