import {
  defineLesson,
  integerList,
  type Now,
  onCall,
  onFinish,
  onLastStep,
  onPassEnd,
  onWrite,
  say,
} from "gaam";
import { accepts, afterMerge, invariants } from "./invariants.ts";
import { picture } from "./picture.ts";
import { addedBits, nextCode, nextPair, pickedOf } from "./questions.ts";
import { forestOf, type Input, nameOf, newestOf, sum, symbolOf, textOf } from "./trees.ts";

const nodeOf = (now: Now<Input>) => now.number("node");
const isLeaf = (now: Now<Input>) => nodeOf(now) < now.input.values.length;
const newest = (now: Now<Input>) => newestOf(forestOf(now, now.input));

export default defineLesson<Input>({
  chapter: "greedy",
  place: 3,
  entry: "huffman",
  reads: ["children", "forest", "codes", "left", "node"],
  inputs: {
    values: integerList({ initial: [8, 2, 12, 5, 3, 6], min: 0, max: 999, minLength: 1, maxLength: 26 }),
  },
  sketch: { input: "values", as: "bars" },
  examples: {
    equal: { values: [5, 5, 5, 5, 5, 5, 5, 5] },
    deep: { values: [1, 1, 2, 3, 5, 8] },
    ties: { values: [1, 1, 2, 2] },
    dominant: { values: [97, 1, 1, 1] },
    single: { values: [7] },
  },
  random: (pick) => ({ values: Array.from({ length: pick(5, 7) }, () => pick(1, 20)) }),
  describe: ({ values }) => say("input", { count: values.length, total: sum(values) }),
  picture,
  events: {
    pick: {
      at: onWrite("right"),
      say(now) {
        const [left = "", right = ""] = pickedOf(now).map(nameOf);
        const [first = 0, second = 0] = pickedOf(now).map(({ weight }) => weight);
        return say(forestOf(now, now.input).length > 2 ? "pick" : "pickLast", { left, right, first, second });
      },
      ask: nextPair,
    },
    merge: {
      at: afterMerge,
      key: true,
      say(now) {
        const { weight, children } = newest(now);
        const [left = 0, right = 0] = children.map((child) => child.weight);
        return say("merge", { left, right, weight });
      },
      ask: addedBits,
    },
    code: {
      at: onLastStep("label"),
      when: isLeaf,
      key: (now) => nodeOf(now) === 1,
      say(now) {
        const leaf = nodeOf(now);
        const [code, weight = 0] = [textOf(now.variable("codes").at(leaf)), now.input.values[leaf]];
        const { length } = code;
        return say(code ? "code" : "noBits", {
          symbol: symbolOf(leaf),
          code,
          weight,
          length,
          bits: weight * length,
        });
      },
      ask: nextCode,
    },
    done: {
      at: onFinish(),
      key: true,
      say(now) {
        const { values } = now.input;
        const [bits, fixed] = [newest(now).cost, sum(values) * Math.ceil(Math.log2(values.length))];
        return say(bits < fixed ? "done" : "noGain", { bits, fixed });
      },
    },
  },
  remarks: [
    {
      at: onPassEnd("huffman", 1),
      say: (now) =>
        say("plant", {
          symbol: symbolOf(now.variable("children").length - 1),
          weight: now.number("weight"),
        }),
    },
    {
      at: onCall("label"),
      say(now) {
        const path = textOf(now.variable("path"));
        return say(!path ? "root" : isLeaf(now) ? "reach" : "branch", {
          path,
          symbol: symbolOf(nodeOf(now)),
        });
      },
    },
  ],
  invariants,
  accepts,
  bug: {
    python: ["left_weight + right_weight", "left + right"],
    cpp: ["left_weight + right_weight", "left + right"],
  },
  callTree: { labels: { huffman: () => "huffman", label: (frame) => `"${textOf(frame.argument("path"))}"` } },
});
