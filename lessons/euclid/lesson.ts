import { closing, defineLesson, integer, type Now, onWrite, say } from "gaam";
import { accepts, combined, kept, shrinking } from "./invariants.ts";
import { picture } from "./picture.ts";
import { askCoefficient, askDivisor, askRemainder } from "./questions.ts";
import { factsOf, type Input, isInLoop, roundEnd, term } from "./rounds.ts";

function tellRemainder(now: Now<Input>) {
  const facts = factsOf(now);
  return say(facts.q === 0 ? "swap" : facts.r === 0 ? "nothingLeft" : "remainder", facts);
}

function tellRow(now: Now<Input>) {
  const facts = factsOf(now);
  return say(facts.q === 0 ? "copiedRow" : "row", { ...facts, y: term(facts.y) });
}

function tellDone({ input, result }: Now<Input>) {
  const [g = 0, x = 0, y = 0] = result.numbers();
  return say(input.a === 0 || input.b === 0 ? "withZero" : "done", { ...input, g, x, y: term(y) });
}

export default defineLesson<Input>({
  entry: "extended_gcd",
  reads: ["r1", "x1", "y1", "x2"],
  inputs: {
    a: integer({ initial: 90, min: 0, max: 1_000_000_000 }),
    b: integer({ initial: 66, min: 0, max: 1_000_000_000 }),
  },
  refuse: ({ a, b }) => (a === 0 && b === 0 ? { field: "b", say: say("bothZero") } : undefined),
  examples: {
    best: { a: 60, b: 20 },
    worst: { a: 89, b: 55 },
    inverse: { a: 17, b: 60 },
    equal: { a: 12, b: 12 },
    zero: { a: 15, b: 0 },
    large: { a: 987_654_321, b: 123_456_789 },
  },
  random(pick) {
    const [factor, shorter] = [pick(1, 6), pick(7, 24)];
    return { a: factor * (shorter * pick(1, 2) + pick(1, shorter - 1)), b: factor * shorter };
  },
  describe: (input) => say("input", input),
  opening: (input) => say("opening", input),
  picture,
  events: {
    cut: { at: onWrite("q"), say: (now) => say(factsOf(now).q === 0 ? "noCut" : "cut", factsOf(now)) },
    remainder: { at: onWrite("r2"), when: isInLoop, say: tellRemainder, ask: askRemainder },
    row: { at: roundEnd, key: true, say: tellRow, ask: askCoefficient },
    done: { ...closing(tellDone), ask: askDivisor },
  },
  remarks: [{ at: onWrite("y2"), when: (now) => !isInLoop(now), say: ({ input }) => say("start", input) }],
  invariants: {
    kept: { at: roundEnd, check: kept },
    combined: { at: roundEnd, check: combined },
    shrinking: { at: onWrite("r2"), check: shrinking },
  },
  accepts,
  bug: {
    python: ["x1, x2 = x2, x1 - q * x2", "x1 = x2\n        x2 = x1 - q * x2"],
    cpp: ["long long x3 = x1 - q * x2;\n        x1 = x2;", "x1 = x2;\n        long long x3 = x1 - q * x2;"],
  },
});
