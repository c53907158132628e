import { defineLesson, integerList, type Now, onFinish, onPassEnd, onWrite, say } from "gaam";
import { invariants, isBase } from "./invariants.ts";
import { picture } from "./picture.ts";
import { ask } from "./question.ts";
import { type Input, largestSum, passStart, sumOf } from "./sums.ts";

const PASS_END = onPassEnd("max_subarray", 1);

const changed = (now: Now<Input>, name: string) => now.number(name) !== passStart(now).number(name);

function facts(now: Now<Input>) {
  const value = now.input.values[now.number("i")] ?? 0;
  const [old, record] = [passStart(now).number("suffix"), passStart(now).number("best")];
  return { value, old, record, size: Math.abs(value), sum: old + value };
}

export default defineLesson<Input>({
  chapter: "induction",
  place: 4,
  entry: "max_subarray",
  reads: ["i", "start", "left", "right"],
  inputs: {
    values: integerList({ initial: [3, -5, 4, -1, 5, -3, -7, 2, 4], min: -999, max: 999, maxLength: 50 }),
  },
  sketch: { input: "values", as: "bars" },
  examples: {
    bentley: { values: [31, -41, 59, 26, -53, 58, 97, -93, -23, 84] },
    comeback: { values: [5, -9, 2, 2, 2] },
    gains: { values: [2, 1, 4, 3, 2] },
    losses: { values: [-3, -1, -4, -2] },
    ties: { values: [3, -3, 3, 0, -5, 1, 2] },
    empty: { values: [] },
  },
  random: (pick) => ({ values: Array.from({ length: pick(7, 10) }, () => pick(-8, 9)) }),
  describe: ({ values }) =>
    say("input", { count: values.length, negative: values.filter((value) => value < 0).length }),
  picture,
  events: {
    record: {
      at: PASS_END,
      when: (now) => changed(now, "best"),
      key: true,
      say: (now) => say("record", facts(now)),
      ask,
    },
    keep: {
      at: PASS_END,
      when: (now) => !changed(now, "best") && !changed(now, "start"),
      key: (now) => facts(now).value < 0,
      say(now) {
        const all = facts(now);
        if (all.sum === 0) return say("even", all);
        return say(all.value < 0 ? "carry" : all.sum === all.record ? "level" : "behind", all);
      },
      ask,
    },
    drop: {
      at: PASS_END,
      when: (now) => changed(now, "start"),
      key: true,
      say: (now) => say("drop", facts(now)),
      ask,
    },
    done: {
      at: onFinish(),
      key: true,
      say(now) {
        const [best = 0, left = 0, right = 0] = now.result.numbers();
        return say(left === right ? "nothing" : right - left === 1 ? "single" : "done", {
          best,
          left,
          last: right - 1,
        });
      },
    },
  },
  remarks: [
    { at: onWrite("best"), when: isBase, say: () => say("base") },
    {
      at: onWrite("suffix"),
      when: (now) => now.variable("i").kind !== "unset",
      say: (now) => say(facts(now).value < 0 ? "lose" : "gain", facts(now)),
    },
  ],
  invariants,
  accepts({ input: { values }, result }) {
    const [best, left, right] = [result.at(0).number, result.at(1).number, result.at(2).number];
    return result.length === 3 && best === largestSum(values) && sumOf(values, left, right) === best;
  },
  bug: {
    python: ["if suffix < 0:", "if values[i] < 0:"],
    cpp: ["if (suffix < 0)", "if (values[i] < 0)"],
  },
});
