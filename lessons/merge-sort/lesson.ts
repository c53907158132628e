import {
  closing,
  defineLesson,
  type Frame,
  integerList,
  inversionsOf,
  type Now,
  onCall,
  onComputed,
  onLastStep,
  onPassEnd,
  same,
  say,
  sorted,
  upTo,
} from "gaam";
import { type Input, mergeOf, moveOf, partsOf, rangeOf } from "./calls.ts";
import { crossed, smallestFirst, solved, whole } from "./invariants.ts";
import { picture } from "./picture.ts";
import { askCount, askMove } from "./questions.ts";

const rangeNow = (now: Now<Input>) => rangeOf(now.running("merge_sort"));
const label = (call: Frame) => `[${rangeOf(call).low}, ${rangeOf(call).high})`;

function tellCall(now: Now<Input>) {
  const { low, last, size, items } = rangeNow(now);
  return say(["nothing", "single"][size] ?? "split", { low, last, size, item: items[0] ?? 0 });
}

function tellMerge(now: Now<Input>) {
  const { low, middle, items } = mergeOf(now);
  return say("merge", { left: items[0] ?? 0, right: items[middle - low] ?? 0 });
}

function tellMove(now: Now<Input>) {
  const { isRight, left, right, item, gain } = moveOf(now);
  if (left === undefined || right === undefined)
    return say(left === undefined ? "restRight" : "restLeft", { item });
  return say(isRight ? "takeRight" : left === right ? "takeEqual" : "takeLeft", { left, right, gain });
}

export default defineLesson<Input>({
  needs: ["hanoi", "insertion-sort"],
  entry: "sort_and_count",
  reads: ["values", "low", "middle", "high", "merged", "i", "j", "crossings"],
  inputs: { values: integerList({ initial: [5, 2, 4, 7, 6, 1, 4, 3], maxLength: 32, min: -999, max: 999 }) },
  sketch: { input: "values", as: "bars" },
  examples: {
    small: { values: [3, 1, 4, 2] },
    best: { values: [1, 2, 3, 4, 5, 6, 7, 8] },
    worst: { values: [8, 7, 6, 5, 4, 3, 2, 1] },
    equal: { values: [2, 2, 2, 2] },
    uneven: { values: [4, -1, 0, -6, 9] },
    long: { values: [9, 3, 14, 6, 1, 12, 16, 7, 4, 11, 2, 15, 8, 13, 5, 10] },
    single: { values: [7] },
  },
  random: (pick) => ({ values: upTo(pick(6, 8)).map(() => pick(1, 20)) }),
  describe: ({ values }) => say("input", { size: values.length, count: inversionsOf(values) }),
  opening: ({ values }) => say("opening", { size: values.length }),
  picture,
  events: {
    move: {
      at: onPassEnd("merge", 1),
      key: (now) => moveOf(now).size === now.input.values.length && moveOf(now).gain > moveOf(now).size / 4,
      say: tellMove,
      ask: askMove,
    },
    sorted: {
      at: onLastStep("merge_sort"),
      when: (now) => rangeNow(now).size > 1,
      key: (now) => rangeNow(now).low === 0 || 3 * rangeNow(now).size >= now.input.values.length,
      say: (now) => say("sorted", partsOf(now)),
      ask: askCount,
    },
    done: closing(({ result }) =>
      say(result.at(1).number > 0 ? "done" : "already", { count: result.at(1).number }),
    ),
  },
  remarks: [
    { at: onCall("merge_sort"), say: tellCall },
    { at: onCall("merge"), say: tellMerge },
  ],
  invariants: {
    solved: { at: onLastStep("merge_sort"), check: solved },
    smallestFirst: { at: onPassEnd("merge", 1), check: smallestFirst },
    crossed: { at: onPassEnd("merge", 1), check: crossed },
    whole: { at: onComputed("inversions"), check: whole },
  },
  accepts: ({ input: { values }, result }) =>
    result.length === 2 &&
    result.at(0).kind === "sequence" &&
    same(result.at(0).numbers(), sorted(values)) &&
    result.at(1).number === inversionsOf(values),
  bug: {
    python: ["values[i] <= values[j]", "values[i] < values[j]"],
    cpp: ["values[i] <= values[j]", "values[i] < values[j]"],
  },
  callTree: { labels: { sort_and_count: () => "sort_and_count", merge_sort: label }, hide: ["merge"] },
  induction: { function: "merge_sort", say: (now) => say("assumed", partsOf(now)) },
});
