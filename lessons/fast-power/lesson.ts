import { closing, defineLesson, integer, type Now, onComputed, onPassEnd, say } from "gaam";
import { conserved, halved, reduced } from "./invariants.ts";
import { picture } from "./picture.ts";
import { type Input, wanted } from "./powers.ts";
import { nextExponent, nextResult } from "./questions.ts";
import { isInLoop, NAMES, roundOf, roundStart, startsOf } from "./rounds.ts";

const isOddRound = (now: Now<Input>) => roundStart(now).number("exponent") % 2 === 1;

/** The variables before this step, and what one of them has become. */
const change = (now: Now<Input>, name: string) => ({
  ...now.asOf(now.step - 1).values(...NAMES),
  value: now.number(name),
});

function sayHalve(now: Now<Input>) {
  const values = change(now, "exponent");
  const key = values.value === 0 ? "spent" : isOddRound(now) ? "halveOdd" : "halveEven";
  return say(key, { ...values, rest: values.exponent - 1 });
}

function sayDone(now: Now<Input>) {
  const values = { ...now.input, result: now.result.number, rounds: startsOf(now).length - 1 };
  return say(now.input.n > 0 ? "done" : "nothing", values);
}

export default defineLesson<Input>({
  entry: "fast_power",
  inputs: {
    a: integer({ initial: 3, min: -1_000_000_000, max: 1_000_000_000 }),
    n: integer({ initial: 37, min: 0, max: 1_000_000_000_000 }),
    // The square of a remainder must fit in a `long long`.
    m: integer({ initial: 100, min: 1, max: 2_000_000_000 }),
  },
  examples: {
    best: { a: 3, n: 32, m: 100 },
    worst: { a: 3, n: 63, m: 100 },
    zero: { a: 7, n: 0, m: 10 },
    negative: { a: -2, n: 5, m: 13 },
    inverse: { a: 2, n: 1_000_000_005, m: 1_000_000_007 },
  },
  random: (pick) => ({ a: pick(2, 12), n: pick(9, 63), m: pick(13, 100) }),
  describe: (input) => say("input", input),
  opening: (input) => say("opening", input),
  picture,
  events: {
    multiply: {
      at: onComputed("result"),
      when: isInLoop,
      key: true,
      say: (now) => say("multiply", change(now, "result")),
      ask: nextResult,
    },
    square: {
      at: onComputed("base"),
      when: isInLoop,
      say: (now) => say(isOddRound(now) ? "square" : "squareEven", change(now, "base")),
      ask: (now) => !isOddRound(now) && nextResult(now),
    },
    halve: { at: onComputed("exponent"), key: (now) => roundOf(now) < 2, say: sayHalve, ask: nextExponent },
    done: closing(sayDone),
  },
  remarks: [
    { at: onComputed("base"), say: (now) => say("reduce", { ...now.input, value: now.number("base") }) },
    { at: onComputed("result"), say: () => say("start") },
  ],
  invariants: {
    conserved: { at: onPassEnd("fast_power", 1), check: conserved },
    halved: { at: onPassEnd("fast_power", 1), check: halved },
    reduced: { at: onComputed("result"), check: reduced },
  },
  accepts: ({ input, result }) => result.integer === wanted(input),
  bug: {
    python: ["        base = base * base", "            base = base * base"],
    cpp: [
      "        }\n        base = base * base % modulus;",
      "            base = base * base % modulus;\n        }",
    ],
  },
});
