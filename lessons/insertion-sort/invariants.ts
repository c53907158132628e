import { type Check, fail } from "gaam";
import type { Input } from "./state.ts";

const timesIn = (values: readonly number[], wanted: number) =>
  values.filter((value) => value === wanted).length;

export const sortedPrefix: Check<Input> = (now) => {
  const slots = now.variable("values").items();
  for (const [index, second] of slots.slice(1, now.number("i") + 1).entries()) {
    const first = slots[index] ?? second;
    if (first.number > second.number)
      return fail("unsorted", { index, first: first.text, second: second.text }, [first, second]);
  }
};

export const nothingLost: Check<Input> = (now) => {
  const [given, held, slots] = [now.input.values, now.numbers("values"), now.variable("values").items()];
  const lost = given.find((value) => timesIn(held, value) < timesIn(given, value));
  const culprits = slots.filter(({ number }) => timesIn(held, number) > timesIn(given, number));
  if (lost !== undefined) return fail("lost", { lost }, culprits);
  return held.length > given.length && fail("grown", {}, culprits);
};

export const passesLarger: Check<Input> = (now) => {
  const { item, values, hole, i } = now.variables("item", "values", "hole", "i");
  for (const slot of values.items().slice(hole.number + 1, i.number + 1))
    if (!(slot.number > item.number)) return fail("passed", { item: item.text, value: slot.text }, slot);
};
