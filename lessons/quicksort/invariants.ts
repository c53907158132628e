import { type Check, type Frame, fail, same, sorted, upTo } from "gaam";
import { type Input, moveOf, rangeOf, zonesOf } from "./calls.ts";

/** A call may only rearrange the items of its own range. */
function damage(call: Frame) {
  const [{ low, high }, values] = [rangeOf(call), call.variable("values")];
  const [given, held] = [call.argument("values").numbers(), values.numbers()];
  const index = held.findIndex((value, at) => (at < low || at >= high) && value !== given[at]);
  if (index >= 0) return fail("outside", { index }, values.at(index));
  const copies = (list: readonly number[], value: number) => list.filter((item) => item === value).length;
  const value = given.find((item) => copies(held, item) < copies(given, item));
  return value === undefined ? undefined : fail("lost", { value });
}

function disorder(call: Frame) {
  const { low, less, i, more, high, pivot } = zonesOf(call);
  const borders = [low, less, i, more, high];
  if (!same(borders, sorted(borders))) return fail("tangled");
  for (const index of [...upTo(i, low), ...upTo(high, more)]) {
    const slot = call.variable("values").at(index);
    const [holds, key] =
      index < less
        ? [slot.number < pivot, "notSmaller"]
        : index < i
          ? [slot.number === pivot, "notEqual"]
          : [slot.number > pivot, "notLarger"];
    if (!holds) return fail(key, { index, value: slot.text, pivot }, slot);
  }
}

export const zones: Check<Input> = (now, spend) => {
  spend(now.input.values.length ** 2);
  const [call, { before, after }] = [now.running("partition"), moveOf(now)];
  const hasShrunk = after.more - after.i < before.more - before.i;
  return damage(call) ?? disorder(call) ?? (!hasShrunk && fail("stuck"));
};

export const split: Check<Input> = (now) => {
  const call = now.running("partition");
  return damage(call) ?? disorder(call);
};

export const belongs: Check<Input> = (now) => {
  const [call, { values }] = [now.running("quicksort"), now.input];
  const { low, high, items } = rangeOf(call);
  if (call.caller?.name !== "quicksort") return !same([low, high], [0, values.length]) && fail("notWhole");
  const outer = rangeOf(call.caller);
  if (low < outer.low || high > outer.high || high - low >= outer.size) return fail("notShorter");
  return !same(sorted(items), sorted(values).slice(low, high)) && fail("strangers");
};

export const solved: Check<Input> = (now, spend) => {
  spend(now.input.values.length ** 2);
  const call = now.running("quicksort");
  const [{ low, items }, values] = [rangeOf(call), call.variable("values")];
  for (const [at, wanted] of sorted(items).entries()) {
    const slot = values.at(low + at);
    if (slot.number !== wanted) return fail("misplaced", { index: low + at, value: slot.text, wanted }, slot);
  }
  return damage(call);
};
