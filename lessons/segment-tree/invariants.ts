import { type Check, fail, type Now } from "gaam";
import {
  current,
  type Input,
  isInside,
  isOutermost,
  nameOf,
  nodeOf,
  nodesOf,
  stopsOf,
  sumOf,
  updated,
} from "./ranges.ts";

/** What the innermost call answers for. The first call answers for the whole array, whatever it was given. */
const chargeOf = (now: Now<Input>) =>
  isOutermost(now) ? { lo: 0, hi: now.input.values.length } : current(now);

export function wrongSum(now: Now<Input>, values: readonly number[]) {
  // Children come first, so that the blame falls where the error began.
  for (const range of nodesOf(now.input).reverse()) {
    const [slot, truth] = [now.variable("tree").at(range.node), sumOf(values, range)];
    if (slot.number !== truth && isInside(range, chargeOf(now)))
      return fail("wrongSum", { range: nameOf(range), held: slot.text, truth }, slot);
  }
}

export const partition: Check<Input> = (now) => {
  const [{ calledAt, result }, charge, slot] = [
    now.running("query"),
    chargeOf(now),
    now.variable("tree").at(current(now).node),
  ];
  const part = { lo: Math.max(charge.lo, now.input.left), hi: Math.min(charge.hi, now.input.right) };
  const pieces = stopsOf(now).taken.flatMap((call) => (call.calledAt >= calledAt ? nodeOf(call) : []));
  for (const cell of now.input.values.keys()) {
    const [times, due] = [pieces, [part]].map(
      (ranges) => ranges.filter(({ lo, hi }) => lo <= cell && cell < hi).length,
    );
    if (times !== due) return fail(times === 0 ? "missed" : "overcounted", { cell }, slot);
  }
  const truth = part.lo < part.hi ? sumOf(updated(now.input), part) : 0;
  return (
    result.number !== truth &&
    fail("wrongAnswer", { range: nameOf(current(now)), held: result.text, truth }, slot)
  );
};
