import {
  defineLesson,
  type Frame,
  integerList,
  type Now,
  onCall,
  onFinish,
  onLastStep,
  onPassEnd,
  say,
} from "gaam";
import {
  callOf,
  type Input,
  inOrder,
  inversionsOf,
  mergeOf,
  moveOf,
  numbersOf,
  partsOf,
  rangeOf,
} from "./calls.ts";
import { invariants } from "./invariants.ts";
import { picture } from "./picture.ts";
import { askCount, askMove } from "./questions.ts";

const rangeNow = (now: Now<Input>) => rangeOf(callOf(now, "merge_sort"));
const sizeNow = (now: Now<Input>) => rangeNow(now).items.length;
const label = (call: Frame) => `[${rangeOf(call).low}, ${rangeOf(call).high})`;

function sayMove(now: Now<Input>) {
  const { isRight, left, right, item, gain } = moveOf(now);
  if (left === undefined) return say("restRight", { item });
  if (right === undefined) return say("restLeft", { item });
  return say(isRight ? "takeRight" : left === right ? "takeEqual" : "takeLeft", { left, right, gain });
}

export default defineLesson<Input>({
  chapter: "divide",
  place: 2,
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
  random: (pick) => ({ values: Array.from({ length: pick(6, 8) }, () => pick(1, 20)) }),
  describe: ({ values }) => say("input", { size: values.length, count: inversionsOf(values) }),
  picture,
  events: {
    move: {
      at: onPassEnd("merge", 1),
      key(now) {
        const { size, gain } = moveOf(now);
        return size === now.input.values.length && gain > size / 4;
      },
      say: sayMove,
      ask: askMove,
    },
    sorted: {
      at: onLastStep("merge_sort"),
      when: (now) => sizeNow(now) > 1,
      key: (now) => rangeNow(now).low === 0 || 3 * sizeNow(now) >= now.input.values.length,
      say: (now) => say("sorted", { ...partsOf(now), size: sizeNow(now) }),
      ask: askCount,
    },
    done: {
      at: onFinish(),
      key: true,
      say: ({ result }) => say(result.at(1).number > 0 ? "done" : "already", { count: result.at(1).number }),
    },
  },
  remarks: [
    {
      at: onCall("merge_sort"),
      say(now) {
        const { low, high, items } = rangeNow(now);
        if (items.length > 1) return say("split", { low, last: high - 1, size: items.length });
        return items[0] === undefined ? say("nothing") : say("single", { item: items[0] });
      },
    },
    {
      at: onCall("merge"),
      say(now) {
        const { low, middle, items } = mergeOf(now);
        return say("merge", { left: items[0] ?? 0, right: items[middle - low] ?? 0 });
      },
    },
  ],
  invariants,
  accepts: ({ input: { values }, result }) =>
    result.length === 2 &&
    result.at(0).kind === "sequence" &&
    `${numbersOf(result.at(0))}` === `${inOrder(values)}` &&
    result.at(1).number === inversionsOf(values),
  bug: {
    python: ["values[i] <= values[j]", "values[i] < values[j]"],
    cpp: ["values[i] <= values[j]", "values[i] < values[j]"],
  },
  callTree: { labels: { sort_and_count: () => "sort_and_count", merge_sort: label }, hide: ["merge"] },
  induction: {
    function: "merge_sort",
    say(now) {
      const call = callOf(now, "merge_sort");
      return say("assumed", { size: sizeNow(now), count: call.result.number });
    },
  },
});
