import { type Failure, type Lesson, type Now, onLastStep, say } from "gaam";
import {
  common,
  current,
  type Input,
  isInside,
  isOutermost,
  nameOf,
  nodeOf,
  nodesOf,
  type Range,
  stopsOf,
  sumOf,
  updated,
  wanted,
} from "./ranges.ts";

/** What the innermost call answers for. The first call answers for the whole array, whatever it was given. */
const chargeOf = (now: Now<Input>): Range =>
  isOutermost(now) ? { lo: 0, hi: now.input.values.length } : current(now);

function wrongSum(now: Now<Input>, values: readonly number[]): Failure | undefined {
  const charge = chargeOf(now);
  // Children come first, so that the blame falls where the error began.
  for (const range of nodesOf(now.input).reverse()) {
    const [slot, truth] = [now.variable("tree").at(range.node), sumOf(values, range)];
    if (isInside(range, charge) && slot.number !== truth)
      return { say: say("wrongSum", { range: nameOf(range), held: slot.text, truth }), culprits: [slot] };
  }
  return undefined;
}

function wrongQuery(now: Now<Input>): Failure | undefined {
  const call = now.frame("query");
  if (!call) return undefined;
  const part = common(chargeOf(now), wanted(now.input));
  const pieces = stopsOf(now)
    .taken.filter(({ calledAt }) => calledAt >= call.calledAt)
    .map(nodeOf);
  const culprits = [now.variable("tree").at(current(now).node)];
  for (const cell of now.input.values.keys()) {
    const times = pieces.filter(({ lo, hi }) => lo <= cell && cell < hi).length;
    const due = part.lo <= cell && cell < part.hi ? 1 : 0;
    if (times !== due) return { say: say(times < due ? "missed" : "overcounted", { cell }), culprits };
  }
  const truth = part.lo < part.hi ? sumOf(updated(now.input), part) : 0;
  if (call.result.number === truth) return undefined;
  return {
    say: say("wrongAnswer", { range: nameOf(current(now)), held: call.result.text, truth }),
    culprits,
  };
}

export const invariants: Lesson<Input>["invariants"] = {
  built: { at: onLastStep("build"), check: (now) => wrongSum(now, now.input.values) },
  updated: { at: onLastStep("update"), check: (now) => wrongSum(now, updated(now.input)) },
  partition: { at: onLastStep("query"), check: wrongQuery },
};
