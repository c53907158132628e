import { closing, defineLesson, integerList, type Now, onPassEnd, onWrite, say, upTo } from "gaam";
import { canBeCompleted, leastTails, trueLengths } from "./invariants.ts";
import { picture } from "./picture.ts";
import { askTail, askTake } from "./questions.ts";
import { type Input, placing, tailsBefore } from "./state.ts";
import { isIncreasingIn, longestIn } from "./subsequences.ts";

const [placed, visited] = [onPassEnd("lis", 1), onPassEnd("lis", 2)];

function tellTail(now: Now<Input>) {
  const facts = placing(now);
  if (now.variable("tails").length > tailsBefore(now).length)
    return say(facts.k === 0 ? "first" : "extend", facts);
  return say(facts.old === facts.value ? "same" : facts.k === 0 ? "smallest" : "lower", facts);
}

function tellMeasure(now: Now<Input>) {
  const tails = now.numbers("tails");
  const key = tails.length === 0 ? "nothing" : isIncreasingIn(now.input.values, tails) ? "measure" : "mixed";
  return say(key, { count: tails.length });
}

function visit(now: Now<Input>) {
  const [{ j, need }, { length, answer }] = [now.values("j", "need"), now.variables("length", "answer")];
  return {
    value: now.input.values[j] ?? 0,
    length: length.at(j).number,
    need,
    next: answer.at(need + 1).number,
  };
}

export default defineLesson<Input>({
  needs: ["binary-search", "fibonacci"],
  entry: "lis",
  reads: ["tails", "length", "need", "i", "j", "k"],
  inputs: {
    values: integerList({ initial: [3, 6, 2, 7, 4, 4, 5, 8, 1], min: -999, max: 999, maxLength: 50 }),
  },
  sketch: { input: "values", as: "bars" },
  examples: {
    rising: { values: [1, 2, 3, 4, 5, 6] },
    falling: { values: [6, 5, 4, 3, 2, 1] },
    overtaken: { values: [6, 7, 8, 1, 2, 3, 4] },
    ties: { values: [0, 0, -2, 0, -2, 3, 3] },
    long: { values: [0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15] },
    empty: { values: [] },
  },
  random: (pick) => ({ values: upTo(pick(8, 10)).map(() => pick(1, 15)) }),
  describe: ({ values }) => say("input", { count: values.length }),
  opening: ({ values }) => say("opening", { count: values.length }),
  picture,
  events: {
    tail: {
      at: placed,
      key: (now) => now.number("k") > 0 && placing(now).value !== tailsBefore(now)[now.number("k")],
      say: tellTail,
      ask: askTail,
    },
    measure: { at: onWrite("answer"), when: ({ cell }) => cell.length === 0, key: true, say: tellMeasure },
    take: {
      at: onWrite("answer"),
      when: ({ cell }) => cell.length === 1,
      say: (now) => say(Number.isNaN(visit(now).next) ? "takeLast" : "take", visit(now)),
      ask: askTake,
    },
    done: closing(({ result }) => say(result.length > 0 ? "done" : "nothing", { count: result.length })),
  },
  remarks: [
    { at: onWrite("k"), say: (now) => say(now.number("k") === 0 ? "searchNone" : "search", placing(now)) },
    { at: visited, when: (now) => now.number("need") > 0, say: (now) => say("skip", visit(now)) },
  ],
  invariants: {
    leastTails: { at: placed, check: leastTails },
    trueLengths: { at: placed, check: trueLengths },
    canBeCompleted: { at: visited, check: canBeCompleted },
  },
  accepts: ({ input: { values }, result }) =>
    result.kind === "sequence" &&
    result.length === longestIn(values) &&
    isIncreasingIn(values, result.numbers()),
  bug: { python: ["bisect_left", "bisect_right"], cpp: ["lower_bound", "upper_bound"] },
});
