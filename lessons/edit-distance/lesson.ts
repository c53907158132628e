import { defineLesson, type Now, onCall, onComputed, onFinish, onPassEnd, say, word } from "gaam";
import { costOf, distanceOf, type Input, isShortest } from "./alignments.ts";
import { invariants } from "./invariants.ts";
import { picture } from "./picture.ts";
import { askCell, askEdit } from "./questions.ts";
import { cellAt, endingsAt, latestEdit, lettersOf } from "./state.ts";

const LONGEST = 12;

function tellCell(now: Now<Input>) {
  const [i = 0, j = 0] = now.cell;
  const values = cellAt(now, i, j);
  const { edit = "R", rest = 0 } = endingsAt(now, i, j).find(({ total }) => total === values.cell) ?? {};
  return say(`cell${edit}`, { ...values, rest });
}

export default defineLesson<Input>({
  chapter: "dynamic",
  place: 3,
  entry: "edit_distance",
  reads: ["i", "j", "edits"],
  inputs: {
    a: word({ initial: "spark", maxLength: LONGEST }),
    b: word({ initial: "party", maxLength: LONGEST }),
  },
  examples: {
    same: { a: "same", b: "same" },
    apart: { a: "cat", b: "dogs" },
    doubled: { a: "later", b: "latter" },
    swapped: { a: "form", b: "from" },
    empty: { a: "", b: "word" },
    kitten: { a: "kitten", b: "sitting" },
  },
  random(pick) {
    const strand = () => Array.from({ length: pick(4, 6) }, () => "ACGT"[pick(0, 3)]).join("");
    return { a: strand(), b: strand() };
  },
  describe: (input) => say("input", input),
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
    done: {
      at: onFinish(),
      key: true,
      say({ input, result }) {
        const count = costOf(lettersOf(result.at(1)));
        return say(count > 0 ? "done" : "equal", { ...input, count });
      },
    },
  },
  remarks: [
    {
      at: onComputed("dist"),
      when: ({ cell }) => cell.length === 2 && cell.includes(0),
      say: ({ cell: [i = 0, j = 0], input: { a, b } }) =>
        say(i > 0 ? "toEmpty" : j > 0 ? "fromEmpty" : "corner", {
          count: i + j,
          letters: a.slice(0, i) + b.slice(0, j),
        }),
    },
    {
      at: onCall("walk_back"),
      say: (now) => say("full", cellAt(now, now.input.a.length, now.input.b.length)),
    },
  ],
  invariants,
  accepts: ({ input, result }) =>
    result.length === 2 &&
    result.at(1).kind === "text" &&
    result.at(0).number === distanceOf(input) &&
    isShortest(input, lettersOf(result.at(1))),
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
