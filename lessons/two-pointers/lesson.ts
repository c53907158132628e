import {
  closing,
  defineLesson,
  integer,
  integerList,
  onComputed,
  onFinish,
  onPassEnd,
  onWrite,
  say,
  sorted,
  unlessSorted,
  upTo,
} from "gaam";
import { exhausted, nothingLost, progress, twoItems } from "./invariants.ts";
import { type Input, isAnswered, isSolution, pairCount, pathOf, solutions, trialOf } from "./pairs.ts";
import { picture } from "./picture.ts";
import { askDiscard } from "./questions.ts";

const VALUES = [2, 5, 8, 11, 15, 19, 24, 30];

const [added, moved] = [onComputed("total"), onPassEnd("two_sum", 1)];

export default defineLesson<Input>({
  needs: ["binary-search"],
  entry: "two_sum",
  reads: ["values", "left", "right", "answer"],
  inputs: {
    values: integerList({ initial: VALUES, maxLength: 20, min: -499, max: 499 }),
    target: integer({ initial: 23, min: -999, max: 999 }),
  },
  refuse: unlessSorted("values"),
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
    const values = sorted(upTo(pick(6, 8)).map(() => pick(1, 40)));
    const left = pick(1, values.length - 3);
    const sum = (values[left] ?? 0) + (values[pick(left + 1, values.length - 2)] ?? 0);
    return { values, target: pick(0, 2) > 0 ? sum : sum + 1 };
  },
  describe: ({ values, target }) =>
    say("input", { count: values.length, pairs: pairCount(values.length), target }),
  opening: ({ values, target }) => say("opening", { pairs: pairCount(values.length), target }),
  picture,
  events: {
    start: {
      at: onWrite("right"),
      when: (now) => !now.variable("right").before.isSet,
      key: true,
      say: ({ input: { values } }) =>
        say(values.length > 1 ? "start" : "tooFew", { pairs: pairCount(values.length) }),
    },
    add: { at: added, say: (now) => say("add", trialOf(now)) },
    discard: {
      at: moved,
      when: (now) => !isAnswered(now),
      key: true,
      say: (now) => say(trialOf(now).total < now.input.target ? "tooSmall" : "tooLarge", trialOf(now)),
      ask: askDiscard,
    },
    match: { at: moved, when: isAnswered, say: (now) => say("match", trialOf(now)) },
    done: closing((now) => {
      const [{ values, target }, [left = 0, right = 0]] = [now.input, now.result.numbers()];
      const sums = pathOf(now, values.length).filter(({ isTried }) => isTried).length;
      const key = now.result.length > 0 ? "done" : sums > 0 ? "none" : "noPairs";
      return say(key, { target, sums, pairs: pairCount(values.length), left, right });
    }),
  },
  invariants: {
    nothingLost: { at: moved, check: nothingLost },
    twoItems: { at: added, check: twoItems },
    progress: { at: moved, check: progress },
    exhausted: { at: onFinish(), check: exhausted },
  },
  accepts: ({ input, result }) =>
    result.length === 2
      ? isSolution(input, result.numbers())
      : result.kind === "sequence" && result.length === 0 && solutions(input).length === 0,
  bug: {
    python: ["while left < right", "while left <= right"],
    cpp: ["while (left < right)", "while (left <= right)"],
    example: "half",
  },
  callTree: { labels: { two_sum: () => "two_sum" } },
});
