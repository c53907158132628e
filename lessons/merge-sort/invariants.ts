import { type Failure, type Lesson, type Now, onComputed, onLastStep, onPassEnd, type Slot, say } from "gaam";
import { callOf, type Input, inOrder, inversionsOf, mergeOf, numbersOf, rangeOf } from "./calls.ts";

function unlike(values: Slot, wanted: readonly number[]): Failure | undefined {
  if (values.length !== wanted.length)
    return { say: say("resized", { length: values.length, count: wanted.length }) };
  const index = wanted.findIndex((value, at) => values.at(at).number !== value);
  if (index < 0) return undefined;
  const slot = values.at(index);
  return { say: say("misplaced", { index, value: slot.text, wanted: wanted[index] ?? 0 }), culprits: [slot] };
}

function miscounted(count: Slot, items: readonly number[]): Failure | undefined {
  const truth = inversionsOf(items);
  if (count.number === truth) return undefined;
  return { say: say("miscounted", { count: count.text, truth }), culprits: [count] };
}

const work = ({ input }: Now<Input>) => input.values.length ** 2;

export const invariants: Lesson<Input>["invariants"] = {
  solved: {
    at: onLastStep("merge_sort"),
    check(now, spend) {
      spend(work(now));
      const call = callOf(now, "merge_sort");
      const [{ low, items }, wanted] = [rangeOf(call), numbersOf(call.argument("values"))];
      wanted.splice(low, items.length, ...inOrder(items));
      return unlike(call.variable("values"), wanted) ?? miscounted(call.result, items);
    },
  },
  smallestFirst: {
    at: onPassEnd("merge", 1),
    check(now, spend) {
      spend(work(now));
      const { low, middle, items, merged, i, j } = mergeOf(now);
      const wanted = inOrder(items);
      const at = merged.findIndex(({ number }, place) => number !== wanted[place]);
      const slot = merged[at];
      if (slot) {
        const key = at < wanted.length ? "notSmallest" : "surplus";
        return { say: say(key, { value: slot.text, wanted: wanted[at] ?? 0 }), culprits: [slot] };
      }
      const passed = [...items.slice(0, Math.max(0, i - low)), ...items.slice(middle - low, j - low)];
      if (`${inOrder(passed)}` === `${merged.map(({ number }) => number)}`) return undefined;
      return { say: say("outOfStep", { i, j }) };
    },
  },
  crossed: {
    at: onPassEnd("merge", 1),
    check(now, spend) {
      spend(work(now));
      const { low, middle, items, j } = mergeOf(now);
      const [left, moved] = [items.slice(0, middle - low), items.slice(middle - low, j - low)];
      const truth = moved.flatMap((item) => left.filter((earlier) => earlier > item)).length;
      const crossings = now.variable("crossings");
      if (crossings.number === truth) return undefined;
      return { say: say("wrongCrossings", { crossings: crossings.text, truth }), culprits: [crossings] };
    },
  },
  whole: {
    at: onComputed("inversions"),
    check: (now) =>
      unlike(now.variable("values"), inOrder(now.input.values)) ??
      miscounted(now.variable("inversions"), now.input.values),
  },
};
