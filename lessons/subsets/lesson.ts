import {
  bracketed,
  closing,
  defineLesson,
  type Frame,
  integer,
  integerList,
  type Now,
  onCall,
  onLastStep,
  same,
  say,
  shuffled,
  sum,
} from "gaam";
import { choicesOf, foundByCall, type Input, matches } from "./choices.ts";
import { complete, honest, undone } from "./invariants.ts";
import { picture } from "./picture.ts";
import { whatIsNextSum, whichIsPutBack } from "./questions.ts";

const choices = (now: Now<Input>) => choicesOf(now.running("extend"));
const isLeaf = (now: Now<Input>) => choices(now).i === now.input.values.length;
const hasTaken = (now: Now<Input>) => choices(now).chosen.includes(choices(now).i - 1);
const label = (call: Frame) => bracketed(choicesOf(call).chosen);

function tell(now: Now<Input>, key: string) {
  const [{ i, total, chosen }, { values, target }] = [choices(now), now.input];
  const [item = 0, count, found] = [values[i - 1], 2 ** (values.length - i), foundByCall(now).length];
  return say(key, { item, total, target, count, found, chosen: bracketed(chosen) });
}

export default defineLesson<Input>({
  needs: ["hanoi"],
  entry: "subsets_with_sum",
  reads: ["i", "total", "chosen", "found"],
  inputs: {
    values: integerList({ initial: [8, 5, 7, 4], maxLength: 7, min: -99, max: 99 }),
    target: integer({ initial: 12, min: -999, max: 999 }),
  },
  sketch: { input: "values", as: "bars" },
  examples: {
    small: { values: [9, 4, 5], target: 9 },
    none: { values: [6, 8, 4, 10], target: 15 },
    equal: { values: [5, 5, 5, 5], target: 10 },
    negative: { values: [9, -4, 5], target: 5 },
    zeros: { values: [0, 0, 0], target: 0 },
    large: { values: [8, 5, 7, 4, 9, 6], target: 20 },
    empty: { values: [], target: 0 },
  },
  random(pick) {
    const values = shuffled(12, pick)
      .slice(0, 4)
      .map((value) => value + 4);
    const parts = shuffled(4, pick).slice(0, pick(2, 3));
    return { values, target: sum(values.filter((_, index) => parts.includes(index))) };
  },
  describe: ({ values, target }) => say("input", { n: values.length, count: 2 ** values.length, target }),
  opening: ({ values, target }) => say("opening", { n: values.length, target }),
  picture,
  events: {
    match: {
      at: onLastStep("extend"),
      when: (now) => isLeaf(now) && foundByCall(now).length > 0,
      key: true,
      say: (now) => tell(now, "match"),
      ask: whatIsNextSum,
    },
    miss: {
      at: onLastStep("extend"),
      when: (now) => isLeaf(now) && foundByCall(now).length === 0,
      key: (now) => choices(now).chosen.length === now.input.values.length,
      say: (now) => tell(now, choices(now).chosen.length > 0 ? "miss" : "missEmpty"),
      ask: whatIsNextSum,
    },
    back: {
      at: onCall("extend"),
      when: (now) => choices(now).i > 0 && !hasTaken(now),
      key: (now) => choices(now).i <= 2,
      say: (now) => tell(now, isLeaf(now) ? "backLast" : "back"),
      ask: whichIsPutBack,
    },
    done: closing(({ input: { values, target }, result: { length: found } }) =>
      say(found > 0 ? "done" : "none", { found, target, count: 2 ** values.length }),
    ),
  },
  remarks: [
    { at: onCall("extend"), when: (now) => choices(now).i === 0, say: (now) => tell(now, "root") },
    { at: onCall("extend"), when: hasTaken, say: (now) => tell(now, "take") },
    { at: onLastStep("extend"), when: (now) => !isLeaf(now), say: (now) => tell(now, "exhausted") },
  ],
  invariants: {
    honest: { at: onCall("extend"), check: honest },
    undone: { at: onLastStep("extend"), check: undone },
    complete: { at: onLastStep("extend"), check: complete },
  },
  accepts: ({ input, result }) =>
    [result, ...result.items()].every(({ kind }) => kind === "sequence") &&
    same(result.rows(), matches(input, [], 0)),
  bug: { python: ["        chosen.pop()\n", ""], cpp: ["    chosen.pop_back();\n", ""] },
  callTree: { labels: { subsets_with_sum: () => "subsets_with_sum", extend: label } },
  induction: { function: "extend", say: (now) => tell(now, "assumed") },
});
