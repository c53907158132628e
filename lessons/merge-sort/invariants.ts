import { type Check, fail, inversionsOf, type Slot, same, sorted } from "gaam";
import { type Input, mergeOf, rangeOf } from "./calls.ts";

/** Whether the list is `wanted`, and `count` is the inversions of `items`. */
function judge(values: Slot, wanted: readonly number[], count: Slot, items: readonly number[]) {
  if (values.length !== wanted.length)
    return fail("resized", { length: values.length, count: wanted.length });
  for (const [index, slot] of values.items().entries())
    if (slot.number !== wanted[index])
      return fail("misplaced", { index, value: slot.text, wanted: wanted[index] ?? 0 }, slot);
  const truth = inversionsOf(items);
  return count.number !== truth && fail("miscounted", { count: count.text, truth }, count);
}

export const solved: Check<Input> = (now, spend) => {
  spend(now.input.values.length ** 2);
  const call = now.running("merge_sort");
  const [{ low, items }, given] = [rangeOf(call), call.argument("values").numbers()];
  return judge(
    call.variable("values"),
    given.toSpliced(low, items.length, ...sorted(items)),
    call.result,
    items,
  );
};

export const smallestFirst: Check<Input> = (now, spend) => {
  spend(now.input.values.length ** 2);
  const { low, middle, items, merged, i, j } = mergeOf(now);
  const wanted = sorted(items);
  for (const [at, slot] of merged.entries())
    if (slot.number !== wanted[at])
      return fail(
        at < wanted.length ? "notSmallest" : "surplus",
        { value: slot.text, wanted: wanted[at] ?? 0 },
        slot,
      );
  const passed = [...items.slice(0, Math.max(0, i - low)), ...items.slice(middle - low, j - low)];
  return !same(sorted(passed), wanted.slice(0, merged.length)) && fail("outOfStep", { i, j });
};

export const crossed: Check<Input> = (now, spend) => {
  spend(now.input.values.length ** 2);
  const [{ low, middle, items, j }, crossings] = [mergeOf(now), now.variable("crossings")];
  const [left, moved] = [items.slice(0, middle - low), items.slice(middle - low, j - low)];
  const truth = moved.flatMap((item) => left.filter((earlier) => earlier > item)).length;
  return (
    crossings.number !== truth && fail("wrongCrossings", { crossings: crossings.text, truth }, crossings)
  );
};

export const whole: Check<Input> = (now) =>
  judge(now.variable("values"), sorted(now.input.values), now.variable("inversions"), now.input.values);
