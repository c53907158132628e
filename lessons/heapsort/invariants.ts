import { type Check, fail, type Now, onPassEnd, sorted, upTo } from "gaam";
import { heapOf, type Input, moverOf, parentOf } from "./state.ts";

export const ROUND = onPassEnd("heapsort", 2);

/** Compares every item of the heap with all of its ancestors that have had their turn. */
function disorder(now: Now<Input>, excused?: number) {
  const [values, { top, size }] = [now.variable("values"), heapOf(now)];
  for (const lower of upTo(size))
    for (let upper = parentOf(lower); upper >= Math.max(0, top); upper = parentOf(upper)) {
      const [above, below] = [values.at(upper), values.at(lower)];
      if (upper !== excused && !(above.number >= below.number))
        return fail("disorder", { upper, lower, above: above.text, below: below.text }, [above, below]);
    }
}

/** No item may be lost, and from `first` on each must be in its sorted place. */
function damage(now: Now<Input>, first = heapOf(now).size) {
  const [values, all] = [now.variable("values"), sorted(now.input.values)];
  const copies = (list: readonly number[], value: number) => list.filter((item) => item === value).length;
  const lost = all.find((value) => copies(values.numbers(), value) < copies(all, value));
  if (lost !== undefined) return fail("lost", { value: lost });
  const cell = all.findIndex((wanted, at) => at >= first && values.at(at).number !== wanted);
  const slot = values.at(cell);
  return cell < 0 ? undefined : fail("misplaced", { cell, value: slot.text, wanted: all[cell] ?? 0 }, slot);
}

export const sinking: Check<Input> = (now, spend) => {
  spend(now.input.values.length ** 2);
  return damage(now) ?? disorder(now, moverOf(now));
};

export const heaps: Check<Input> = (now) => disorder(now);

export const largest: Check<Input> = (now, spend) => {
  spend(now.input.values.length ** 2);
  return damage(now);
};

/** After the last round, the sorted part must be everything. */
export const whole: Check<Input> = (now) =>
  now.last.finished && now.stepsOf(ROUND).at(-1) === now.step && damage(now, 0);
