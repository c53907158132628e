import { defineLesson, integer, type Now, onFinish, onWrite, say } from "gaam";
import { cellsOn, countDirectly } from "./diagonals.ts";
import { type Input, picture, termOf, termsAdded } from "./picture.ts";

const isEntry = ({ cell }: Now<Input>) => cell.length === 2;

function entry(now: Now<Input>) {
  const [i = 0, j = 0] = now.cell;
  const D = now.variable("D");
  const [value = 0n, without = 0n, fewer = 0n] = [D.at(i, j), D.at(i - 2, j), D.at(i - 2, j - 1)].map(
    (s) => s.integer,
  );
  return { i, j, value, without, fewer, others: j - 1, free: cellsOn(now.input.n, i).length - (j - 1) };
}

const isComputed = (now: Now<Input>) => isEntry(now) && entry(now).i > 1 && entry(now).j > 0;

/** One entry for each black diagonal that has earlier bishops to block it, and one for the last white. */
function isTelling(now: Now<Input>): boolean {
  const { i, j } = entry(now);
  const isChosenRow = i % 2 === 1 ? i >= 5 : i === 2 * now.input.n - 2;
  return isChosenRow && j === Math.min(now.input.k, Math.floor((i + 3) / 4));
}

export default defineLesson<Input>({
  chapter: "dynamic",
  entry: "bishop_placements",
  solver: "bishops",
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
      at: onWrite("D"),
      when: isComputed,
      key: isTelling,
      say(now) {
        const values = entry(now);
        return say(values.j === 1 ? "one" : values.value === 0n ? "noRoom" : "cell", values);
      },
    },
    term: {
      at: onWrite("ans"),
      when: (now) => termsAdded(now) > 0,
      key: (now) => termsAdded(now) === Math.floor(now.input.k / 2) + 1,
      say: (now) => say("term", termOf(now, now, termsAdded(now) - 1)),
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
      at: onWrite("D"),
      when: (now) => isEntry(now) && !isComputed(now),
      say: (now) => say(entry(now).j === 0 ? "empty" : "first", entry(now)),
    },
  ],
  invariants: {
    directCount: {
      at: onWrite("D"),
      when: isEntry,
      check(now, spend) {
        const { i, j, value } = entry(now);
        const truth = countDirectly(now.input.n, i, spend)[j] ?? 0n;
        if (value === truth) return undefined;
        return { say: say("wrongCell", { i, j, value, truth }), culprits: [now.variable("D").at(i, j)] };
      },
    },
    total: {
      at: onFinish(),
      check({ input: { n, k }, result }, spend) {
        if (k > 2 * n - 1 && result.integer === 0n) return undefined;
        const [black, white] = [countDirectly(n, 2 * n - 1, spend), countDirectly(n, 2 * n - 2, spend)];
        const truth = black.reduce((total, ways, count) => total + ways * (white[k - count] ?? 0n), 0n);
        return result.integer === truth
          ? undefined
          : { say: say("wrongTotal", { value: result.text, truth }) };
      },
    },
  },
});
