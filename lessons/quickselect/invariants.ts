import { type Check, type Frame, fail, type Now, same, sorted, upTo } from "gaam";
import { type Input, roundOf, SPLIT, searchOf, zonesOf } from "./rounds.ts";

/** Whether fewer than k items are below a value, and at least k are no larger. */
export const isKth = (value: number, items: readonly number[], k: number): boolean =>
  items.filter((item) => item < value).length < k && items.filter((item) => item <= value).length >= k;

function loss(now: Now<Input>) {
  const [{ values, k: asked }, { low, high, items, size, k }] = [now.input, searchOf(now)];
  const [rank, wanted = 0, found = 0] = [now.variable("k"), sorted(values)[asked - 1], sorted(items)[k - 1]];
  if (low < 0 || high > values.length) return fail("outside");
  if (!items.includes(wanted)) return fail("thrownOut", { wanted });
  if (k < 1 || k > size) return fail("noSuchRank", { k, size }, rank);
  return found === wanted ? undefined : fail("wrongRank", { k, found, wanted }, rank);
}

export const begins: Check<Input> = (now) => {
  const [{ low, high }, given] = [searchOf(now), zonesOf(now.running("partition"))];
  return loss(now) ?? (!same([low, high], [given.low, given.high]) && fail("otherRange"));
};

export const narrows: Check<Input> = (now) =>
  loss(now) ?? (searchOf(now).size >= roundOf(now).size && fail("stuck"));

/** Returning ends the run, so it is judged as the last partition ends, while there are still steps to watch. */
export const stops: Check<Input> = (now) => {
  const { k, pivot, zone } = roundOf(now);
  const returnsPivot = now.stepsOf(SPLIT).at(-1) === now.step && now.last.result.number === pivot;
  return returnsPivot && zone !== "equal" && fail("tooSoon", { k, pivot });
};

/** A partition may only rearrange the items of its own range. */
function damage(call: Frame) {
  const { low, high } = zonesOf(call);
  const parts = (list: readonly number[]) => [
    list.slice(0, low),
    sorted(list.slice(low, high)),
    list.slice(high),
  ];
  const [given, held] = [call.argument("values").numbers(), call.variable("values").numbers()];
  return !same(parts(given), parts(held)) && fail("changed");
}

export const zones: Check<Input> = (now, spend) => {
  spend(now.input.values.length ** 2);
  const call = now.running("partition");
  const { low, less, i, more, high, pivot } = zonesOf(call);
  const borders = [low, less, i, more, high];
  if (!same(borders, sorted(borders))) return fail("tangled");
  for (const index of [...upTo(i, low), ...upTo(high, more)]) {
    const [slot, side] = [call.variable("values").at(index), index < less ? -1 : index < i ? 0 : 1];
    if (Math.sign(slot.number - pivot) !== side)
      return fail("wrongZone", { index, value: slot.text, pivot }, slot);
  }
  return damage(call);
};
