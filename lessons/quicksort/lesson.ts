import {
  closing,
  defineLesson,
  type Frame,
  integer,
  integerList,
  type Now,
  onCall,
  onLastStep,
  onWrite,
  same,
  say,
  sorted,
  upTo,
} from "gaam";
import { type Input, moveOf, PASS, pivotOf, rangeOf, zonesOf } from "./calls.ts";
import { belongs, solved, split, zones } from "./invariants.ts";
import { picture } from "./picture.ts";
import { askMove, askPlace } from "./questions.ts";

const FALLING = [8, 7, 6, 5, 4, 3, 2, 1];
const PYTHON_SWAP = "values[i], values[more] = values[more], values[i]";
const CPP_SWAP = "swap(values[i], values[more]);";

const label = (call: Frame) => `[${rangeOf(call).low}, ${rangeOf(call).high})`;

function tellCall(now: Now<Input>) {
  const { low, last, size, items } = rangeOf(now.running("quicksort"));
  return say(["nothing", "single"][size] ?? "range", { low, last, size, item: items[0] ?? 0 });
}

function tellMove(now: Now<Input>) {
  const { zone, told } = moveOf(now);
  return say(zone !== "equal" && told.place === told.index ? `${zone}Stays` : zone, told);
}

function tellSplit(now: Now<Input>) {
  const { low, less, more, high, pivot } = zonesOf(now.running("partition"));
  const counts = { pivot, smaller: less - low, larger: high - more };
  return say(counts.smaller + counts.larger > 0 ? "split" : "allEqual", counts);
}

export default defineLesson<Input>({
  needs: ["merge-sort"],
  entry: "sort_values",
  reads: ["values", "low", "high", "less", "i", "more"],
  inputs: {
    values: integerList({ initial: [2, 5, 7, 1, 5, 8, 4, 9, 3], maxLength: 24, min: -999, max: 999 }),
    seed: integer({ initial: 1, min: 0, max: 1_000_000 }),
  },
  sketch: { input: "values", as: "bars" },
  examples: {
    best: { values: [4, 7, 1, 6, 2, 5, 3], seed: 14 },
    worst: { values: FALLING, seed: 0 },
    lucky: { values: FALLING, seed: 3 },
    equal: { values: [4, 4, 4, 4, 4, 4], seed: 1 },
    flag: { values: [3, 1, 2, 3, 1, 2, 2, 1, 3], seed: 5 },
    negative: { values: [4, -1, 0, -6, 9, -1], seed: 1 },
    single: { values: [7], seed: 1 },
  },
  random: (pick) => ({ values: upTo(pick(7, 9)).map(() => pick(1, 12)), seed: pick(1, 999) }),
  describe: ({ values, seed }) => say("input", { size: values.length, seed }),
  opening: ({ values }) => say(values.length > 0 ? "opening" : "nothing", { size: values.length }),
  picture,
  events: {
    pivot: {
      at: onWrite("pivot"),
      when: (now) => !now.frame("partition"),
      key: (now) => now.calls("partition").length === 0,
      say: (now) => say(pivotOf(now).copies > 1 ? "pivots" : "pivot", pivotOf(now)),
      ask: askPlace,
    },
    examine: { at: PASS, say: tellMove, ask: askMove },
    split: {
      at: onLastStep("partition"),
      key: (now) => now.frames("quicksort").length <= 2,
      say: tellSplit,
    },
    done: closing((now) => {
      const counts = { pivots: now.calls("partition").length, passes: now.stepsOf(PASS).length };
      return say(counts.pivots > 0 ? "done" : "trivial", counts);
    }),
  },
  remarks: [{ at: onCall("quicksort"), say: tellCall }],
  invariants: {
    zones: { at: PASS, check: zones },
    split: { at: onLastStep("partition"), check: split },
    belongs: { at: onCall("quicksort"), check: belongs },
    solved: { at: onLastStep("quicksort"), check: solved },
  },
  accepts: ({ input, result }) => result.kind === "sequence" && same(result.numbers(), sorted(input.values)),
  bug: {
    python: [PYTHON_SWAP, `${PYTHON_SWAP}\n            i += 1`],
    cpp: [CPP_SWAP, `${CPP_SWAP}\n            i++;`],
  },
  callTree: { labels: { sort_values: () => "sort_values", quicksort: label }, hide: ["partition"] },
  induction: {
    function: "quicksort",
    say: (now) => say("assumed", { size: rangeOf(now.running("quicksort")).size }),
  },
});
