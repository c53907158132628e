import { closing, defineLesson, integerList, type Now, onCall, onLastStep, onPassEnd, say, upTo } from "gaam";
import { cheapest, countOf, type Input, mostWork, nameOf } from "./bracketings.ts";
import { bestBrackets, cheapestCell, partsReady, wholeTable } from "./invariants.ts";
import { picture } from "./picture.ts";
import { askCut, askPair } from "./questions.ts";
import { bestNow, CELL_DONE, cutNow, JOINED, LENGTH_SET, TOTALLED } from "./state.ts";

const lengthNow = (now: Now<Input>) => now.number("j") - now.number("i") + 1;
const isLengthInChain = (now: Now<Input>) => now.number("length") <= countOf(now.input);
const stated = (input: Input) => ({ count: countOf(input), name: nameOf(0, countOf(input) - 1) });

function tellCut(now: Now<Input>) {
  const [cut, best] = [cutNow(now), bestNow(now)];
  const key = cut.k === best.k ? "better" : cut.total === best.total ? "equal" : "worse";
  return say(key, { ...cut, best: best.total });
}

function tellEnd({ input, result }: Now<Input>) {
  const values = { order: result.at(1).string, work: result.at(0).number, worst: mostWork(input) };
  return say(countOf(input) === 1 ? "alone" : values.work === values.worst ? "doneEqual" : "done", values);
}

export default defineLesson<Input>({
  needs: ["edit-distance"],
  entry: "matrix_chain",
  reads: ["cost", "cut", "i", "j", "k"],
  inputs: {
    dims: integerList({ initial: [4, 5, 3, 2, 3, 6], min: 1, max: 100, minLength: 2, maxLength: 9 }),
  },
  sketch: { input: "dims", as: "bars" },
  examples: {
    three: { dims: [10, 1, 10, 1] },
    leftwards: { dims: [8, 8, 8, 8, 1] },
    rightwards: { dims: [1, 8, 8, 8, 8] },
    square: { dims: [3, 3, 3, 3, 3] },
    single: { dims: [4, 7] },
    long: { dims: [6, 2, 9, 4, 7, 3, 8, 5] },
  },
  random: (pick) => ({ dims: upTo(pick(5, 6)).map(() => pick(2, 9)) }),
  describe: (input) => say("input", stated(input)),
  opening: (input) => say(countOf(input) > 1 ? "opening" : "openingAlone", stated(input)),
  picture,
  events: {
    try: { at: onPassEnd("fill_table", 3), when: (now) => lengthNow(now) > 2, say: tellCut, ask: askCut },
    cell: {
      at: CELL_DONE,
      key: (now) => now.number("i") === 0,
      say: (now) => say(lengthNow(now) > 2 ? "cell" : "pair", bestNow(now)),
      ask: askPair,
    },
    split: {
      at: onCall("bracket"),
      when: (now) => lengthNow(now) > 1,
      key: (now) => now.frames("bracket").length === 1,
      say: (now) => say("split", bestNow(now)),
    },
    done: closing(tellEnd),
  },
  remarks: [
    { at: LENGTH_SET, when: isLengthInChain, say: (now) => say("length", now.values("length")) },
    { at: JOINED, say: (now) => say("join", cutNow(now)) },
    { at: onCall("bracket"), say: (now) => say("single", bestNow(now)) },
  ],
  invariants: {
    partsReady: { at: TOTALLED, check: partsReady },
    cheapestCell: { at: CELL_DONE, check: cheapestCell },
    wholeTable: { at: onLastStep("fill_table"), check: wholeTable },
    bestBrackets: { at: onLastStep("bracket"), check: bestBrackets },
  },
  accepts({ input, result }) {
    const [best] = cheapest(input);
    return result.length === 2 && result.at(0).number === best?.work && result.at(1).string === best.text;
  },
  bug: {
    python: [
      "length in range(2, n + 1):\n        for i in range(n - length + 1):\n            j = i + length - 1",
      "i in range(n):\n        for j in range(i + 1, n):",
    ],
    cpp: [
      `length = 2; length <= n; length++)
        for (int i = 0; i <= n - length; i++) {
            int j = i + length - 1;`,
      "i = 0; i < n; i++)\n        for (int j = i + 1; j < n; j++) {",
    ],
  },
  callTree: { labels: { bracket: (call) => nameOf(call.argument("i").number, call.argument("j").number) } },
});
