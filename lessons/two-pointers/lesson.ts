import { defineLesson, integer, integerList, onComputed, onFinish, onPassEnd, onWrite, say } from "gaam";
import { invariants } from "./invariants.ts";
import { type Input, isAnswered, isSolution, pairCount, pathOf, solutions, trialOf } from "./pairs.ts";
import { picture } from "./picture.ts";
import { askDiscard } from "./questions.ts";

const VALUES = [2, 5, 8, 11, 15, 19, 24, 30];

export default defineLesson<Input>({
  chapter: "searching",
  place: 2,
  entry: "two_sum",
  reads: ["values", "left", "right", "answer"],
  inputs: {
    values: integerList({ initial: VALUES, maxLength: 20, min: -499, max: 499 }),
    target: integer({ initial: 23, min: -999, max: 999 }),
  },
  refuse({ values }) {
    const index = values.findIndex((value, at) => value < (values[at - 1] ?? value));
    if (index < 0) return undefined;
    const [before = 0, value = 0] = values.slice(index - 1);
    return { field: "values", say: say("unsorted", { previous: index - 1, before, index, value }) };
  },
  sketch: { input: "values", as: "bars", sorted: true },
  examples: {
    best: { values: VALUES, target: 32 },
    worst: { values: VALUES, target: 25 },
    half: { values: VALUES, target: 22 },
    twins: { values: [1, 1, 4, 6, 6, 9, 13], target: 12 },
    negative: { values: [-9, -6, -2, 1, 2, 5, 11], target: 0 },
    single: { values: [4], target: 8 },
  },
  random(pick) {
    const values = Array.from({ length: pick(6, 8) }, () => pick(1, 40)).sort((a, b) => a - b);
    const left = pick(1, values.length - 3);
    const sum = (values[left] ?? 0) + (values[pick(left + 1, values.length - 2)] ?? 0);
    return { values, target: pick(0, 2) > 0 ? sum : sum + 1 };
  },
  describe: ({ values, target }) =>
    say("input", { count: values.length, pairs: pairCount(values.length), target }),
  picture,
  events: {
    start: {
      at: onWrite("right"),
      when: (now) => now.asOf(now.step - 1).variable("right").kind === "unset",
      key: true,
      say: ({ input: { values } }) =>
        say(values.length > 1 ? "start" : "tooFew", { pairs: pairCount(values.length) }),
    },
    add: { at: onComputed("total"), say: (now) => say("add", trialOf(now)) },
    discard: {
      at: onPassEnd("two_sum", 1),
      when: (now) => !isAnswered(now),
      key: true,
      say(now) {
        const trial = trialOf(now);
        return say(trial.total < trial.target ? "tooSmall" : "tooLarge", {
          ...trial,
          count: trial.right - trial.left,
        });
      },
      ask: askDiscard,
    },
    match: { at: onPassEnd("two_sum", 1), when: isAnswered, say: (now) => say("match", trialOf(now)) },
    done: {
      at: onFinish(),
      key: true,
      say(now) {
        const { values, target } = now.input;
        const sums = pathOf(now, values.length).filter(({ isTried }) => isTried).length;
        const figures = { target, sums, pairs: pairCount(values.length) };
        if (now.result.length === 0) return say(sums > 0 ? "none" : "noPairs", figures);
        return say("done", { ...figures, left: now.result.at(0).number, right: now.result.at(1).number });
      },
    },
  },
  invariants,
  accepts: ({ input, result }) =>
    result.length === 2
      ? isSolution(input, result.at(0).number, result.at(1).number)
      : result.kind === "sequence" && result.length === 0 && solutions(input).length === 0,
  bug: {
    python: ["while left < right", "while left <= right"],
    cpp: ["while (left < right)", "while (left <= right)"],
    example: "half",
  },
  callTree: { labels: { two_sum: () => "two_sum" } },
});
