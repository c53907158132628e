import { defineLesson, type Now, onFinish, onPassEnd, onWrite, rowList, say } from "gaam";
import {
  areEqual,
  clashIn,
  givenOf,
  type Input,
  identify,
  intervalsIn,
  nameOf,
  optimum,
} from "./intervals.ts";
import { invariants } from "./invariants.ts";
import { picture } from "./picture.ts";
import { progressOf, ruledOut } from "./progress.ts";
import { askFirst, askNext, askRuledOut } from "./questions.ts";

const rowsOf = (text: string) => text.split(", ").map((row) => row.split(" ").map(Number));
const example = (text: string): Input => ({ intervals: rowsOf(text) });

/** Python makes the list sorted, and C++ sorts a copy: either way, the order is settled just before `chosen` begins. */
const beginsChoosing = (now: Now<Input>) => now.cell.length === 0 && now.input.intervals.length > 0;

function take(now: Now<Input>) {
  const { chosen, replaced } = progressOf(now);
  const latest = chosen.at(-1);
  const values = { name: latest?.name ?? "", replaced: replaced ? nameOf(replaced) : "" };
  return say(latest && replaced && !areEqual(latest, replaced) ? "exchange" : "agree", values);
}

export default defineLesson<Input>({
  chapter: "greedy",
  place: 1,
  entry: "schedule",
  reads: ["order", "start", "end"],
  inputs: {
    intervals: rowList({
      initial: rowsOf("4 7, 0 9, 12 16, 2 5, 8 12, 1 4, 13 16, 5 8, 11 13"),
      width: 2,
      min: -99,
      max: 99,
      maxLength: 30,
    }),
  },
  refuse(input) {
    const wrong = givenOf(input).find(({ start, end }) => start >= end);
    return (
      wrong && {
        field: "intervals",
        say: say("backwards", { position: wrong.index + 1, name: nameOf(wrong) }),
      }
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
  random: (pick) => ({
    intervals: Array.from({ length: pick(6, 9) }, () => {
      const start = pick(0, 14);
      return [start, start + pick(1, 6)];
    }),
  }),
  describe: ({ intervals }) => say("input", { count: intervals.length }),
  picture,
  events: {
    sort: {
      at: onWrite("chosen"),
      when: beginsChoosing,
      key: true,
      say: (now) => say("sort", { name: progressOf(now).rows[0]?.name ?? "" }),
      ask: askFirst,
    },
    take: { at: onWrite("chosen"), when: (now) => now.cell.length === 1, key: true, say: take, ask: askNext },
    advance: {
      at: onWrite("free_from"),
      when: (now) => now.variable("chosen").length > 0,
      say(now) {
        const count = ruledOut(now).length;
        return say(count > 0 ? "advance" : "advanceClear", { count, end: now.number("free_from") });
      },
      ask: askRuledOut,
    },
    done: {
      at: onFinish(),
      key: true,
      say: ({ result: { length: count } }) => say(["empty", "doneOne"][count] ?? "done", { count }),
    },
  },
  remarks: [
    {
      at: onPassEnd("schedule", 1),
      when: (now) => !now.variable("free_from").justWritten,
      say(now) {
        const [start, end, from] = [now.number("start"), now.number("end"), now.number("free_from")];
        return say("drop", { name: nameOf({ start, end }), start, from });
      },
    },
  ],
  invariants,
  accepts({ result, input }) {
    const [answer, given] = [intervalsIn(result), givenOf(input)];
    const isSchedule = identify(answer, given).length === answer.length && !clashIn(answer);
    return (
      result.kind === "sequence" &&
      result.items().every(({ length }) => length === 2) &&
      isSchedule &&
      answer.length === optimum(given)
    );
  },
  bug: { python: ["itemgetter(1)", "itemgetter(0)"], cpp: ["&Interval::second", "&Interval::first"] },
  callTree: { labels: { schedule: () => "schedule" } },
});
