import { closing, defineLesson, type Now, onWrite, rowList, rowsOf, same, say, upTo } from "gaam";
import { blank, counted, listed, record } from "./invariants.ts";
import { picture } from "./picture.ts";
import { askCrossing, askTie } from "./questions.ts";
import {
  crossed,
  crossingOf,
  crossingsOf,
  deepest,
  firstAtDepth,
  givenOf,
  type Input,
  isStarting,
  sweepStart,
  touchOf,
} from "./sweep.ts";

const example = (text: string): Input => ({ intervals: rowsOf(text) });

function tellSort({ input }: Now<Input>) {
  const [time, count] = [touchOf(input), 2 * input.intervals.length];
  return time === undefined ? say("sort", { count }) : say("sortTouching", { count, time });
}

function tellCrossing(now: Now<Input>) {
  const facts = crossingOf(now);
  if (facts.change > 0) return say(facts.best > facts.record ? "startRecord" : "start", facts);
  return say(now.input.intervals.some(([start]) => start === facts.time) ? "endFirst" : "end", facts);
}

function tellDone(now: Now<Input>) {
  const peak = crossingsOf(now).find(({ count }) => count === now.result.at(0).number);
  return peak ? say("done", peak) : say("empty");
}

export default defineLesson<Input>({
  needs: ["interval-scheduling"],
  entry: "most_at_once",
  reads: ["events", "time", "change", "best", "best_time"],
  inputs: {
    intervals: rowList({
      initial: rowsOf("4 9, 1 4, 2 7, 8 12, 3 6, 10 13"),
      width: 2,
      min: -99,
      max: 99,
      maxLength: 18,
    }),
  },
  refuse(input) {
    const given = givenOf(input);
    const at = given.findIndex(({ start, end }) => start >= end);
    return at < 0
      ? undefined
      : { field: "intervals", say: say("backwards", { position: at + 1, name: given[at]?.label ?? "" }) };
  },
  sketch: { input: "intervals", as: "intervals" },
  examples: {
    touching: example("4 6, 0 2, 6 8, 2 4"),
    nested: example("0 9, 1 8, 2 7, 3 6"),
    long: example("0 10, 1 3, 4 6, 7 9"),
    ties: example("0 3, -4 0, -2 0, -2 0, 0 2"),
    far: example("-90 40, -20 95, 60 80"),
    empty: { intervals: [] },
  },
  random(pick) {
    const from = (start: number) => [start, start + pick(1, 6)];
    return { intervals: upTo(pick(5, 6)).map(() => from(pick(0, 10))) };
  },
  describe: ({ intervals }) => say("input", { count: intervals.length }),
  opening: ({ intervals: { length: count } }) => say(count > 0 ? "opening" : "empty", { count }),
  picture,
  events: {
    sort: {
      at: sweepStart,
      when: (now) => isStarting(now) && now.input.intervals.length > 0,
      key: true,
      say: tellSort,
      ask: askTie,
    },
    cross: {
      at: crossed,
      key: (now) => crossingOf(now).best > crossingOf(now).record,
      say: tellCrossing,
      ask: askCrossing,
    },
    done: closing(tellDone),
  },
  invariants: {
    listed: { at: sweepStart, when: isStarting, check: listed },
    blank: { at: onWrite("best_time"), when: (now) => !now.variable("time").isSet, check: blank },
    counted: { at: crossed, check: counted },
    record: { at: crossed, check: record },
  },
  accepts: ({ input, result }) =>
    result.kind === "sequence" &&
    same(result.numbers(), [deepest(input), firstAtDepth(input, deepest(input))]),
  bug: {
    python: ["events.sort()", "events.sort(key=lambda event: event[0])"],
    cpp: [
      "sort(events.begin(), events.end());",
      "stable_sort(events.begin(), events.end(),\n        [](pair<int, int> a, pair<int, int> b) {\n            return a.first < b.first;\n        });",
    ],
  },
  callTree: { labels: { most_at_once: () => "most_at_once" } },
});
