import { closing, defineLesson, integer, type Now, onWrite, same, say } from "gaam";
import { closedForms, type Input, PASS, pairsOf, passesOf } from "./counts.ts";
import { eachItem, eachPair, halved, triangle } from "./invariants.ts";
import { picture } from "./picture.ts";
import { askHalve, askRow, askVisit, doubling } from "./questions.ts";

const isLastVisit = (now: Now<Input>) => now.number("visits") === now.input.n;
const isLastRow = (now: Now<Input>) => passesOf(now, "row").length === now.input.n;

function tellVisit(now: Now<Input>) {
  const visits = now.number("visits");
  if (isLastVisit(now)) return say("allVisits", doubling(now, "visits"));
  return say("visit", { item: visits - 1, visits });
}

function tellRow(now: Now<Input>) {
  const [i, pairs] = [passesOf(now, "row").length - 1, now.number("pairs")];
  if (i === 0) return say("firstRow");
  if (isLastRow(now)) return say("allPairs", { ...doubling(now, "pairs"), i });
  return say("row", { i, pairs, before: pairs - i, items: i + 1 });
}

function tellHalve(now: Now<Input>) {
  const [size, old] = [now.number("size"), now.variable("size").before.number];
  if (size === 1) return say("allHalvings", doubling(now, "halvings"));
  const left = now.last.number("halvings") - now.number("halvings");
  return say(old % 2 === 0 ? "halve" : "halveOdd", { old, size, gone: old - size, left });
}

export default defineLesson<Input>({
  entry: "count_steps",
  reads: ["i", "j", "halvings"],
  inputs: { n: integer({ initial: 10, min: 1, max: 40 }) },
  examples: {
    single: { n: 1 },
    small: { n: 4 },
    doubled: { n: 20 },
    below: { n: 31 },
    power: { n: 32 },
  },
  random: (pick) => ({ n: pick(4, 33) }),
  describe: (input) => say("input", input),
  opening: (input) => say("opening", input),
  picture,
  events: {
    visit: { at: PASS.visit, key: isLastVisit, say: tellVisit, ask: askVisit },
    row: { at: PASS.row, key: isLastRow, say: tellRow, ask: askRow },
    halve: { at: PASS.halve, key: true, say: tellHalve, ask: askHalve },
    done: closing((now) => say("done", { ...now.input, ...now.values("visits", "pairs", "halvings") })),
  },
  remarks: [
    {
      at: onWrite("pairs"),
      when: (now) => pairsOf(now).has(now.step),
      say: (now) => say("pair", now.values("i", "j", "pairs")),
    },
  ],
  invariants: {
    eachItem: { at: onWrite("visits"), check: eachItem },
    eachPair: { at: onWrite("pairs"), check: eachPair },
    triangle: { at: PASS.row, check: triangle },
    halved: { at: onWrite("size"), check: halved },
  },
  accepts: ({ input, result }) =>
    result.kind === "sequence" && same(result.numbers(), Object.values(closedForms(input.n))),
  bug: { python: ["j < i", "j <= i"], cpp: ["j < i", "j <= i"] },
});
