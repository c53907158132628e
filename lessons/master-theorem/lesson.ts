import { closing, defineLesson, integer, type Now, onCall, onLastStep, onWrite, say } from "gaam";
import { type Input, lengthOf, numbersOf, pathOf } from "./calls.ts";
import { crossed, levels, product } from "./invariants.ts";
import { picture } from "./picture.ts";
import { askMiddle, askProduct, askThird } from "./questions.ts";

/** Up to eight digits, so that a product fits in a `long long`. */
const factor = (initial: number) => integer({ initial, min: 0, max: 99_999_999 });

const isInner = (now: Now<Input>) => now.frames("karatsuba").length > 1;
const isTop = (now: Now<Input>) => now.frames("karatsuba").length <= 2;

function tellLeaf(now: Now<Input>) {
  const values = numbersOf(now);
  return say(values.x > 9 || values.y > 9 ? "leafCarry" : "leaf", values);
}

function tellThird(now: Now<Input>) {
  return say("third", { ...numbersOf(now), ...now.values("x1", "x0", "y1", "y0") });
}

function tellDone(now: Now<Input>) {
  const [values, lengths] = [numbersOf(now), now.calls("karatsuba").map((call) => call.values("n").n)];
  const leaves = lengths.filter((n) => n === 1).length;
  return say(leaves > 1 ? "done" : "leaf", { ...values, leaves, school: values.n ** 2n });
}

export default defineLesson<Input>({
  needs: ["merge-sort"],
  entry: "karatsuba",
  reads: ["x", "y", "n", "shift", "x1", "x0", "y1", "high", "low", "both"],
  inputs: { x: factor(3172), y: factor(4625) },
  arguments: (input) => [input.x, input.y, lengthOf(input)],
  examples: {
    small: { x: 31, y: 46 },
    nines: { x: 9999, y: 9999 },
    uneven: { x: 507, y: 8 },
    long: { x: 31_415_926, y: 27_182_818 },
    single: { x: 7, y: 0 },
  },
  random: (pick) => ({ x: pick(1000, 9999), y: pick(1000, 9999) }),
  describe: (input) => say("input", { ...input, n: lengthOf(input) }),
  opening: (input) => say("opening", input),
  picture,
  events: {
    split: { at: onWrite("y0"), key: (now) => !isInner(now), say: (now) => say("split", numbersOf(now)) },
    leaf: {
      at: onLastStep("karatsuba"),
      when: (now) => isInner(now) && now.number("n") === 1,
      say: tellLeaf,
    },
    third: {
      at: onCall("karatsuba"),
      when: (now) => pathOf(now).endsWith("2"),
      say: tellThird,
      ask: askThird,
    },
    middle: {
      at: onWrite("middle"),
      key: (now) => !isInner(now),
      say: (now) => say("middle", numbersOf(now)),
      ask: askMiddle,
    },
    joined: {
      at: onLastStep("karatsuba"),
      when: (now) => isInner(now) && now.number("n") > 1,
      key: isTop,
      say: (now) => say("joined", numbersOf(now)),
      ask: askProduct,
    },
    done: closing(tellDone),
  },
  invariants: {
    product: { at: onLastStep("karatsuba"), check: product },
    crossed: { at: onWrite("middle"), check: crossed },
    levels: { at: onLastStep("karatsuba"), check: levels },
  },
  accepts: ({ input, result }) => result.integer === BigInt(input.x) * BigInt(input.y),
  bug: { python: ["both - high - low", "both - high"], cpp: ["both - high - low", "both - high"] },
  callTree: { labels: { karatsuba: (call) => `${call.argument("x").text} × ${call.argument("y").text}` } },
  induction: { function: "karatsuba", say: (now) => say("assumed", numbersOf(now)) },
});
