import { defineLesson, integerList, type Now, onFinish, onPassEnd, onWrite, say } from "gaam";
import { invariants } from "./invariants.ts";
import { picture } from "./picture.ts";
import { askTail, askTake } from "./questions.ts";
import { type Input, placing } from "./state.ts";
import { isIncreasingIn, longestIn } from "./subsequences.ts";

const hasGrown = (now: Now<Input>) => now.variable("tails").length > placing(now).tails.length;

function facts(now: Now<Input>) {
  const { k, tails, value } = placing(now);
  return { k, value, length: k + 1, below: tails[k - 1] ?? 0, old: tails[k] ?? 0 };
}

function visit(now: Now<Input>) {
  const j = now.number("j");
  const length = now.variable("length").at(j).number;
  return { value: now.input.values[j] ?? 0, length, need: now.number("need") };
}

export default defineLesson<Input>({
  chapter: "dynamic",
  place: 4,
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
  random: (pick) => ({ values: Array.from({ length: pick(8, 10) }, () => pick(1, 15)) }),
  describe: ({ values }) => say("input", { count: values.length }),
  picture,
  events: {
    tail: {
      at: onPassEnd("lis", 1),
      key: (now) => facts(now).k > 0 && facts(now).value !== placing(now).tails[facts(now).k],
      say(now) {
        const all = facts(now);
        if (hasGrown(now)) return say(all.k === 0 ? "first" : "extend", all);
        return say(all.old === all.value ? "same" : all.k === 0 ? "smallest" : "lower", all);
      },
      ask: askTail,
    },
    measure: {
      at: onWrite("answer"),
      when: ({ cell }) => cell.length === 0,
      key: true,
      say(now) {
        const tails = now.variable("tails").numbers();
        if (tails.length === 0) return say("nothing");
        return say(isIncreasingIn(now.input.values, tails) ? "measure" : "mixed", { count: tails.length });
      },
    },
    take: {
      at: onWrite("answer"),
      when: ({ cell }) => cell.length === 1,
      say(now) {
        const next = now.variable("answer").at(now.number("need") + 1);
        return next.kind === "unset"
          ? say("takeLast", visit(now))
          : say("take", { ...visit(now), next: next.number });
      },
      ask: askTake,
    },
    done: {
      at: onFinish(),
      key: true,
      say: ({ result }) => say(result.length > 0 ? "done" : "nothing", { count: result.length }),
    },
  },
  remarks: [
    {
      at: onWrite("k"),
      say: (now) => say(facts(now).k === 0 ? "searchNone" : "search", facts(now)),
    },
    {
      at: onPassEnd("lis", 2),
      when: (now) => visit(now).need > 0,
      say: (now) => say("skip", visit(now)),
    },
  ],
  invariants,
  accepts: ({ input: { values }, result }) =>
    result.kind === "sequence" &&
    result.length === longestIn(values) &&
    isIncreasingIn(values, result.numbers()),
  bug: { python: ["bisect_left", "bisect_right"], cpp: ["lower_bound", "upper_bound"] },
});
