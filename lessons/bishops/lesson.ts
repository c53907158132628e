import { defineLesson, integer, type Now, onComputed, onFinish, say } from "gaam";
import { entry, isEntry } from "./entry.ts";
import { countByFormula } from "./formula.ts";
import { invariants } from "./invariants.ts";
import { type Input, picture, termOf, termsAdded } from "./picture.ts";
import { askEntry, askTerm } from "./questions.ts";

const isComputed = (now: Now<Input>) => isEntry(now) && entry(now).i > 1 && entry(now).j > 0;

/** One entry for each black diagonal that has earlier bishops to block it, and one for the last white. */
function isTelling(now: Now<Input>): boolean {
  const { i, j } = entry(now);
  const isChosenRow = i % 2 === 1 ? i >= 5 : i === 2 * now.input.n - 2;
  return isChosenRow && j === Math.min(now.input.k, Math.floor((i + 3) / 4));
}

export default defineLesson<Input>({
  chapter: "dynamic",
  place: 5,
  entry: "bishop_placements",
  solver: "bishops",
  reads: ["i", "j", "black"],
  inputs: { n: integer({ initial: 5, min: 1, max: 20 }), k: integer({ initial: 4, min: 0, max: 1000 }) },
  examples: {
    none: { n: 4, k: 0 },
    small: { n: 3, k: 2 },
    full: { n: 4, k: 6 },
    tooMany: { n: 3, k: 6 },
    chess: { n: 8, k: 6 },
  },
  random(pick) {
    const n = pick(3, 7);
    return { n, k: pick(2, Math.min(6, 2 * n - 2)) };
  },
  describe: (input) => say("input", input),
  picture,
  events: {
    cell: {
      at: onComputed("D"),
      when: isComputed,
      key: isTelling,
      say(now) {
        const values = entry(now);
        return say(values.j === 1 ? "one" : values.value === 0n ? "noRoom" : "cell", values);
      },
      ask: askEntry,
    },
    term: {
      at: onComputed("ans"),
      when: (now) => termsAdded(now) > 0,
      key: (now) => termsAdded(now) === Math.floor(now.input.k / 2) + 1,
      say: (now) => say("term", termOf(now, now, termsAdded(now) - 1)),
      ask: askTerm,
    },
    done: {
      at: onFinish(),
      key: true,
      say: ({ input, result }) =>
        say(input.k > 2 * input.n - 1 ? "tooMany" : "done", {
          ...input,
          count: result.integer ?? result.text,
          diagonals: 2 * input.n - 1,
        }),
    },
  },
  remarks: [
    {
      at: onComputed("D"),
      when: (now) => isEntry(now) && !isComputed(now),
      say: (now) => say(entry(now).j === 0 ? "empty" : "first", entry(now)),
    },
  ],
  invariants,
  accepts: ({ input, result }) => result.integer === countByFormula(input.n, input.k),
  bug: { python: ["length - (j - 1)", "length - j"], cpp: ["length - (j - 1)", "length - j"] },
});
