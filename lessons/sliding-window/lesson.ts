import { closing, defineLesson, integerList, type Now, onWrite, say, upTo } from "gaam";
import { longest, record, remembered } from "./invariants.ts";
import { picture } from "./picture.ts";
import { askMeasure, askStart } from "./questions.ts";
import { type Input, longestIn, measured, passOf } from "./windows.ts";

function tellMeasure(now: Now<Input>) {
  const facts = passOf(now);
  if (facts.seen >= facts.was) return say("afterJump", facts);
  if (facts.seen >= 0) return say("stale", facts);
  return say(facts.best > facts.record ? "freshRecord" : "fresh", facts);
}

export default defineLesson<Input>({
  needs: ["two-pointers", "hash-table"],
  entry: "longest_distinct",
  reads: ["values", "right", "value", "last", "best"],
  inputs: {
    values: integerList({ initial: [3, 1, 4, 1, 5, 3, 2, 5, 4, 4], min: -99, max: 99, maxLength: 24 }),
  },
  sketch: { input: "values", as: "bars" },
  examples: {
    distinct: { values: [5, 2, 7, 1, 8, 3] },
    equal: { values: [7, 7, 7, 7, 7] },
    behind: { values: [1, 2, 2, 1] },
    cycle: { values: [1, 2, 3, 1, 2, 3, 1, 2] },
    single: { values: [-4] },
    empty: { values: [] },
  },
  random: (pick) => ({ values: upTo(pick(8, 11)).map(() => pick(1, 6)) }),
  describe: ({ values }) => say("input", { size: values.length, kinds: new Set(values).size }),
  opening: ({ values }) => say("opening", { size: values.length }),
  picture,
  events: {
    jump: {
      at: onWrite("left"),
      when: (now) => now.variable("right").isSet,
      key: true,
      say: (now) => say("jump", passOf(now)),
      ask: askStart,
    },
    measure: {
      at: measured,
      key: (now) => passOf(now).best > passOf(now).record,
      say: tellMeasure,
      ask: askMeasure,
    },
    done: closing(({ input: { values }, result }) =>
      say(values.length > 0 ? "done" : "empty", { best: result.number }),
    ),
  },
  remarks: [{ at: onWrite("last"), when: (now) => !now.variable("right").isSet, say: () => say("unseen") }],
  invariants: {
    longest: { at: measured, check: longest },
    remembered: { at: measured, check: remembered },
    record: { at: measured, check: record },
    noRecord: { at: onWrite("best"), when: (now) => !now.variable("right").isSet, check: record },
  },
  accepts: ({ input, result }) => result.kind === "integer" && result.number === longestIn(input.values),
  bug: {
    python: ["value in last and last[value] >= left", "value in last"],
    cpp: ["last.count(value) && last[value] >= left", "last.count(value)"],
  },
  callTree: { labels: { longest_distinct: () => "longest_distinct" } },
});
