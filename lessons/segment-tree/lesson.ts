import { defineLesson, type Frame, integer, integerList, onLastStep, say, upTo } from "gaam";
import { events, remarks } from "./events.ts";
import { partition, wrongSum } from "./invariants.ts";
import { picture } from "./picture.ts";
import { current, type Input, nameOf, nodeOf, sumOf, updated, wanted } from "./ranges.ts";

const VALUES = [5, 3, 8, 6, 2, 7, 4, 1];
const BOUNDS = { min: -999, max: 999 };

const lengthOf = ({ values }: Pick<Input, "values">) => values.length;
const label = (frame: Frame) => `${frame.name[0]}${nameOf(nodeOf(frame)).replace(" ", "")}`;

export default defineLesson<Input>({
  needs: ["merge-sort", "prefix-sums"],
  entry: "solve",
  reads: ["node", "lo", "hi"],
  inputs: {
    values: integerList({ initial: VALUES, ...BOUNDS, minLength: 1, maxLength: 32 }),
    index: integer({ initial: 4, min: 0, max: (earlier: Pick<Input, "values">) => lengthOf(earlier) - 1 }),
    value: integer({ initial: 9, ...BOUNDS }),
    left: integer({ initial: 1, min: 0, max: lengthOf }),
    right: integer({ initial: 7, min: 0, max: lengthOf }),
  },
  refuse: ({ left, right }) =>
    left > right ? { field: "right", say: say("backwards", { left, right }) } : undefined,
  sketch: { input: "values", as: "bars" },
  examples: {
    whole: { values: VALUES, index: 0, value: 9, left: 0, right: 8 },
    worst: { values: [...VALUES, 6, 2, 9, 4, 3, 8, 1, 5], index: 10, value: 0, left: 1, right: 15 },
    uneven: { values: [4, -2, 7, 0, -5, 3], index: 2, value: -1, left: 1, right: 5 },
    empty: { values: [5, 3, 8, 6], index: 1, value: 4, left: 2, right: 2 },
    single: { values: [5], index: 0, value: 2, left: 0, right: 1 },
  },
  random(pick) {
    const values = upTo(pick(6, 9)).map(() => pick(1, 9));
    const [left, right] = [pick(0, 2), values.length - pick(0, 2)];
    return { values, index: pick(left, right - 1), value: pick(10, 20), left, right };
  },
  describe: ({ values, index, value, left: lo, right: hi }) =>
    say("input", { size: values.length, index, value, query: nameOf({ lo, hi }) }),
  opening: ({ index, value, left: lo, right: hi }) =>
    say("opening", { index, value, query: nameOf({ lo, hi }) }),
  picture,
  events,
  remarks,
  invariants: {
    built: { at: onLastStep("build"), check: (now) => wrongSum(now, now.input.values) },
    updated: { at: onLastStep("update"), check: (now) => wrongSum(now, updated(now.input)) },
    partition: { at: onLastStep("query"), check: partition },
  },
  accepts: ({ input, result }) => result.number === sumOf(updated(input), wanted(input)),
  bug: { python: ["index < mid", "index <= mid"], cpp: ["index < mid", "index <= mid"] },
  callTree: { labels: { solve: () => "solve", build: label, update: label, query: label } },
  induction: { function: "build", say: (now) => say("assumed", { range: nameOf(current(now)) }) },
});
