import {
  closing,
  defineLesson,
  type Now,
  onFinish,
  onPassEnd,
  onWrite,
  rowList,
  rowsOf,
  say,
  upTo,
} from "gaam";
import { accepts, givenOf, type Input, labelOf } from "./intervals.ts";
import { allCrossed, extendsToOptimum, staysAhead } from "./invariants.ts";
import { picture } from "./picture.ts";
import { progressOf, ruledOut } from "./progress.ts";
import { askFirst, askNext, askRuledOut } from "./questions.ts";

const INTERVALS = rowsOf("4 7, 0 9, 12 16, 2 5, 8 12, 1 4, 13 16, 5 8, 11 13");

const decided = onPassEnd("schedule", 1);
const example = (text: string): Input => ({ intervals: rowsOf(text) });

function tellTake(now: Now<Input>) {
  const { chosen, replaced } = progressOf(now);
  return say(replaced ? "exchange" : "agree", {
    name: chosen.at(-1)?.name ?? "",
    replaced: replaced?.label ?? "",
  });
}

function tellAdvance(now: Now<Input>) {
  const count = ruledOut(now).length;
  return say(count > 0 ? "advance" : "advanceClear", { count, end: now.number("free_from") });
}

function tellDrop(now: Now<Input>) {
  const { start, end, free_from: from } = now.values("start", "end", "free_from");
  return say("drop", { name: labelOf({ start, end }), start, from });
}

export default defineLesson<Input>({
  entry: "schedule",
  reads: ["order", "start", "end"],
  inputs: { intervals: rowList({ initial: INTERVALS, width: 2, min: -99, max: 99, maxLength: 30 }) },
  refuse(input) {
    const wrong = givenOf(input).find(({ start, end }) => start >= end);
    return (
      wrong && { field: "intervals", say: say("backwards", { position: wrong.index + 1, name: wrong.label }) }
    );
  },
  sketch: { input: "intervals", as: "intervals" },
  examples: {
    earlyStart: example("0 10, 1 3, 4 6, 7 9"),
    shortest: example("0 5, 4 7, 6 11"),
    fewestClashes: example("0 3, 3 6, 6 9, 9 12, 5 7, 2 4, 2 4, 2 4, 8 10, 8 10, 8 10"),
    touching: example("4 6, 0 2, 6 8, 2 4"),
    nested: example("0 9, 1 8, 2 7, 3 6, 4 5"),
    ties: example("-4 0, -2 0, -2 0, 0 3, 1 3"),
  },
  random(pick) {
    const from = (start: number) => [start, start + pick(1, 6)];
    return { intervals: upTo(pick(6, 9)).map(() => from(pick(0, 14))) };
  },
  describe: ({ intervals }) => say("input", { count: intervals.length }),
  opening: ({ intervals: { length: count } }) =>
    say(["openingEmpty", "openingOne"][count] ?? "opening", { count }),
  picture,
  events: {
    sort: {
      at: onWrite("chosen"),
      // Python makes the list sorted, and C++ sorts a copy: either way, the order is settled as `chosen` begins.
      when: ({ cell, input }) => cell.length === 0 && input.intervals.length > 0,
      key: true,
      say: (now) => say("sort", { name: progressOf(now).rows[0]?.name ?? "" }),
      ask: askFirst,
    },
    take: {
      at: onWrite("chosen"),
      when: ({ cell }) => cell.length === 1,
      key: true,
      say: tellTake,
      ask: askNext,
    },
    advance: {
      at: onWrite("free_from"),
      when: (now) => now.variable("chosen").length > 0,
      say: tellAdvance,
      ask: askRuledOut,
    },
    done: closing(({ result: { length: count } }) => say(["empty", "doneOne"][count] ?? "done", { count })),
  },
  remarks: [{ at: decided, when: (now) => !now.variable("free_from").justWritten, say: tellDrop }],
  invariants: {
    extendsToOptimum: { at: decided, check: extendsToOptimum },
    staysAhead: { at: decided, check: staysAhead },
    allCrossed: { at: onFinish(), check: allCrossed },
  },
  accepts,
  bug: { python: ["itemgetter(1)", "itemgetter(0)"], cpp: ["a.second < b.second", "a.first < b.first"] },
  callTree: { labels: { schedule: () => "schedule" } },
});
