import { closing, defineLesson, integerList, type Now, onWrite, say, upTo } from "gaam";
import { bestSubarray, bestSuffix } from "./invariants.ts";
import { picture } from "./picture.ts";
import { ask } from "./question.ts";
import { passEnd as at, type Input, largestSum, passOf, sumOf } from "./sums.ts";

const isRecord = (now: Now<Input>) => now.number("best") !== passOf(now).record;
const isDrop = (now: Now<Input>) => now.number("start") !== passOf(now).start;

/** Whether everything has its first value, and no item has been looked at. */
const isBase = (now: Now<Input>) =>
  !now.variable("i").isSet &&
  ["suffix", "start", "best", "left", "right"].every((name) => now.variable(name).isSet);

function tellKeep(now: Now<Input>) {
  const { sum, value, record } = passOf(now);
  return say(sum === 0 ? "even" : value < 0 ? "carry" : sum === record ? "level" : "behind", passOf(now));
}

export default defineLesson<Input>({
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
  random: (pick) => ({ values: upTo(pick(7, 10)).map(() => pick(-8, 9)) }),
  describe: ({ values }) =>
    say("input", { count: values.length, negative: values.filter((value) => value < 0).length }),
  opening: ({ values }) => say(values.length > 1 ? "opening" : "openingShort", { count: values.length }),
  picture,
  events: {
    record: { at, when: isRecord, key: true, say: (now) => say("record", passOf(now)), ask },
    keep: {
      at,
      when: (now) => !isRecord(now) && !isDrop(now),
      key: (now) => passOf(now).value < 0,
      say: tellKeep,
      ask,
    },
    drop: { at, when: isDrop, key: true, say: (now) => say("drop", passOf(now)), ask },
    done: closing(({ result }) => {
      const [best = 0, left = 0, right = 0] = result.numbers();
      return say(["nothing", "single"][right - left] ?? "done", { best, left, last: right - 1 });
    }),
  },
  remarks: [
    { at: onWrite("best"), when: isBase, say: () => say("base") },
    {
      at: onWrite("suffix"),
      when: (now) => now.variable("i").isSet,
      say: (now) => say(passOf(now).value < 0 ? "lose" : "gain", passOf(now)),
    },
  ],
  invariants: {
    bestSuffix: { at, check: bestSuffix },
    bestSubarray: { at, check: bestSubarray },
    base: { at: onWrite("best"), when: isBase, check: (...on) => bestSuffix(...on) || bestSubarray(...on) },
  },
  accepts({ input: { values }, result }) {
    const [best, left, right] = [result.at(0).number, result.at(1).number, result.at(2).number];
    return result.length === 3 && best === largestSum(values) && sumOf(values, left, right) === best;
  },
  bug: {
    python: ["if suffix < 0:", "if values[i] < 0:"],
    cpp: ["if (suffix < 0)", "if (values[i] < 0)"],
  },
});
