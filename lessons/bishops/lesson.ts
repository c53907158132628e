import { closing, defineLesson, integer, type Now, onComputed, onFinish, say } from "gaam";
import { countByFormula } from "./formula.ts";
import { directCount, sumSoFar, total } from "./invariants.ts";
import { picture } from "./picture.ts";
import { askEntry, askTerm } from "./questions.ts";
import { entry, type Input, isEntry, termOf, termsAdded } from "./state.ts";

/** One entry for each black diagonal that has earlier bishops to block it, and one for the last white. */
function isTelling({ cell: [i = 0, j], input: { n, k } }: Now<Input>): boolean {
  return (i % 2 === 1 ? i >= 5 : i === 2 * n - 2) && j === Math.min(k, Math.floor((i + 3) / 4));
}

export default defineLesson<Input>({
  needs: ["knapsack"],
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
  opening: (input) => say("opening", input),
  picture,
  events: {
    cell: {
      at: onComputed("D"),
      when: ({ cell: [i = 0, j = 0] }) => i > 1 && j > 0,
      key: isTelling,
      say: (now) => say(entry(now).j === 1 ? "one" : entry(now).value === 0n ? "noRoom" : "cell", entry(now)),
      ask: askEntry,
    },
    term: {
      at: onComputed("ans"),
      when: (now) => termsAdded(now) > 0,
      key: (now) => termsAdded(now) === Math.floor(now.input.k / 2) + 1,
      say: (now) => say("term", termOf(now.input, now, termsAdded(now) - 1)),
      ask: askTerm,
    },
    done: closing(({ input: { n, k }, result }) =>
      say(k > 2 * n - 1 ? "tooMany" : "done", {
        n,
        k,
        count: result.integer ?? result.text,
        diagonals: 2 * n - 1,
      }),
    ),
  },
  remarks: [
    { at: onComputed("D"), when: isEntry, say: (now) => say(now.cell[1] ? "first" : "empty", entry(now)) },
  ],
  invariants: {
    directCount: { at: onComputed("D"), when: isEntry, check: directCount },
    total: { at: onFinish(), check: total },
    sumSoFar: { at: onComputed("ans"), check: sumSoFar },
  },
  accepts: ({ input, result }) => result.integer === countByFormula(input.n, input.k),
  bug: { python: ["length - (j - 1)", "length - j"], cpp: ["length - (j - 1)", "length - j"] },
});
