import {
  closing,
  defineLesson,
  integerList,
  type Now,
  onCall,
  onLastStep,
  onPassEnd,
  onWrite,
  say,
  sum,
  upTo,
} from "gaam";
import { accepts, extendable, lightest, prefixFree, weighed } from "./invariants.ts";
import { picture } from "./picture.ts";
import { addedBits, nextCode, nextPair } from "./questions.ts";
import { forestOf, type Input, mergeOf, nameOf, newestOf, pickedOf, symbolOf, weightsOf } from "./trees.ts";

const merged = onPassEnd("huffman", 2);

const isLeaf = (now: Now<Input>) => now.number("node") < now.input.values.length;

function tellPlant(now: Now<Input>) {
  return say("plant", {
    symbol: symbolOf(now.variable("children").length - 1),
    weight: now.number("weight"),
  });
}

function tellPick(now: Now<Input>) {
  const [[left = "", right = ""], [first = 0, second = 0]] = [
    pickedOf(now).map(nameOf),
    weightsOf(pickedOf(now)),
  ];
  return say(forestOf(now).length > 2 ? "pick" : "pickLast", { left, right, first, second });
}

function tellVisit(now: Now<Input>) {
  const path = now.variable("path").string;
  return say(!path ? "root" : isLeaf(now) ? "reach" : "branch", {
    path,
    symbol: symbolOf(now.number("node")),
  });
}

function tellCode(now: Now<Input>) {
  const leaf = now.number("node");
  const [code, weight = 0] = [now.variable("codes").at(leaf).string, now.input.values[leaf]];
  const { length } = code;
  return say(code ? "code" : "noBits", {
    symbol: symbolOf(leaf),
    code,
    weight,
    length,
    bits: weight * length,
  });
}

export default defineLesson<Input>({
  needs: ["heap", "interval-scheduling"],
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
  random: (pick) => ({ values: upTo(pick(5, 7)).map(() => pick(1, 20)) }),
  describe: ({ values }) => say("input", { count: values.length, total: sum(values) }),
  opening: ({ values: { length: count } }) => say(count > 1 ? "opening" : "openingOne", { count }),
  picture,
  events: {
    pick: { at: onWrite("right"), say: tellPick, ask: nextPair },
    merge: { at: merged, key: true, say: (now) => say("merge", mergeOf(now)), ask: addedBits },
    code: {
      at: onLastStep("label"),
      when: isLeaf,
      key: (now) => now.number("node") === 1,
      say: tellCode,
      ask: nextCode,
    },
    done: closing((now) => {
      const [{ values }, bits] = [now.input, newestOf(forestOf(now)).cost];
      const fixed = sum(values) * Math.ceil(Math.log2(values.length));
      return say(bits < fixed ? "done" : "noGain", { bits, fixed });
    }),
  },
  remarks: [
    { at: onPassEnd("huffman", 1), say: tellPlant },
    { at: onCall("label"), say: tellVisit },
  ],
  invariants: {
    extendable: { at: merged, check: extendable },
    lightest: { at: merged, check: lightest },
    weighed: { at: merged, check: weighed },
    prefixFree: { at: onLastStep("label"), check: prefixFree },
  },
  accepts,
  bug: {
    python: ["left_weight + right_weight", "left + right"],
    cpp: ["left_weight + right_weight", "left + right"],
  },
  callTree: { labels: { huffman: () => "huffman", label: (frame) => `"${frame.argument("path").string}"` } },
});
