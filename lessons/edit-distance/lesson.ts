import {
  closing,
  defineLesson,
  type Now,
  onCall,
  onComputed,
  onLastStep,
  onPassEnd,
  say,
  upTo,
  word,
} from "gaam";
import { costOf, distanceOf, type Input, isShortest } from "./alignments.ts";
import { extendsToBest, prefixes, shortest, wholeTable } from "./invariants.ts";
import { picture } from "./picture.ts";
import { askCell, askEdit } from "./questions.ts";
import { cellAt, endingsAt, latestEdit } from "./state.ts";

function tellCell(now: Now<Input>) {
  const [[i = 0, j = 0], { a, b }] = [now.cell, now.input];
  const border = { count: i + j, letters: a.slice(0, i) + b.slice(0, j) };
  if (i === 0 || j === 0) return say(i > 0 ? "toEmpty" : j > 0 ? "fromEmpty" : "corner", border);
  const values = cellAt(now, i, j);
  const { edit = "R", rest = 0 } = endingsAt(now, i, j).find(({ total }) => total === values.cell) ?? {};
  return say(`cell${edit}`, { ...values, rest });
}

export default defineLesson<Input>({
  needs: ["fibonacci"],
  entry: "edit_distance",
  reads: ["i", "j", "edits"],
  inputs: { a: word({ initial: "spark", maxLength: 12 }), b: word({ initial: "party", maxLength: 12 }) },
  examples: {
    same: { a: "same", b: "same" },
    apart: { a: "cat", b: "dogs" },
    doubled: { a: "later", b: "latter" },
    swapped: { a: "form", b: "from" },
    empty: { a: "", b: "word" },
    kitten: { a: "kitten", b: "sitting" },
  },
  random(pick) {
    const strand = () => upTo(pick(4, 6)).reduce((letters) => letters + "ACGT"[pick(0, 3)], "");
    return { a: strand(), b: strand() };
  },
  describe: (input) => say("input", input),
  opening: (input) => say("opening", input),
  picture,
  events: {
    cell: {
      at: onComputed("dist"),
      when: ({ cell }) => cell.length === 2 && !cell.includes(0),
      key: ({ cell: [i, j], input: { a, b } }) =>
        (i === 2 && j === 1) || (i === 3 && j === 3) || (i === a.length && j === b.length),
      say: tellCell,
      ask: askCell,
    },
    edit: {
      at: onPassEnd("walk_back", 1),
      key: (now) => latestEdit(now).edit !== "K",
      say: (now) => say(`back${latestEdit(now).edit}`, latestEdit(now)),
      ask: askEdit,
    },
    done: closing(({ input, result }) => {
      const count = costOf(result.at(1).string);
      return say(count > 0 ? "done" : "equal", { ...input, count });
    }),
  },
  remarks: [
    { at: onComputed("dist"), when: ({ cell }) => cell.length === 2, say: tellCell },
    {
      at: onCall("walk_back"),
      say: (now) => say("full", cellAt(now, now.input.a.length, now.input.b.length)),
    },
  ],
  invariants: {
    prefixes: { at: onPassEnd("fill_table", 2), check: prefixes },
    wholeTable: { at: onLastStep("fill_table"), check: wholeTable },
    extendsToBest: { at: onPassEnd("walk_back", 1), check: extendsToBest },
    shortest: { at: onLastStep("walk_back"), check: shortest },
  },
  accepts: ({ input, result }) =>
    result.length === 2 &&
    result.at(1).kind === "text" &&
    result.at(0).number === distanceOf(input) &&
    isShortest(input, result.at(1).string),
  bug: {
    python: [
      `dist[i - 1][j] + 1,\n${" ".repeat(20)}dist[i][j - 1] + 1)`,
      `dist[i - 1][j] + cost,\n${" ".repeat(20)}dist[i][j - 1] + cost)`,
    ],
    cpp: ["[j] + 1, dist[i][j - 1] + 1}", "[j] + cost, dist[i][j - 1] + cost}"],
    example: "doubled",
  },
  callTree: {
    labels: {
      edit_distance: () => "edit_distance",
      fill_table: () => "fill_table",
      walk_back: () => "walk_back",
    },
  },
});
