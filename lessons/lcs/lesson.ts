import { closing, defineLesson, type Now, onCall, onComputed, onLastStep, say, upTo, word } from "gaam";
import { complete, extendsToBest, prefixes, wholeTable } from "./invariants.ts";
import { picture } from "./picture.ts";
import { askCell, askMove } from "./questions.ts";
import { CELL_DONE, cellAt, cellLeft, cellNow, MOVED } from "./state.ts";
import { answerOf, type Input, isMatch, longestOf } from "./subsequences.ts";

/** Which way a cell's value came. */
function wayOf({ ofA, ofB, above, left }: ReturnType<typeof cellAt>): string {
  return ofA === ofB ? "Match" : above > left ? "Above" : above < left ? "Left" : "Tie";
}

function tellEnd({ input: { a, b }, result }: Now<Input>) {
  const common = result.at(1).string;
  const count = common.length;
  return say(count > 0 ? "done" : "nothing", {
    common,
    count,
    removed: a.length - count,
    added: b.length - count,
  });
}

export default defineLesson<Input>({
  needs: ["coin-change"],
  entry: "lcs",
  reads: ["i", "j", "common"],
  inputs: { a: word({ initial: "paper", maxLength: 12 }), b: word({ initial: "apple", maxLength: 12 }) },
  examples: {
    same: { a: "same", b: "same" },
    apart: { a: "cat", b: "dogs" },
    moved: { a: "heart", b: "earth" },
    repeated: { a: "banana", b: "band" },
    empty: { a: "", b: "word" },
    long: { a: "algorithm", b: "altruism" },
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
      at: CELL_DONE,
      key: (now) => isMatch(now.input, now.number("i"), now.number("j")),
      say: (now) => say(`cell${wayOf(cellNow(now))}`, cellNow(now)),
      ask: askCell,
    },
    move: {
      at: MOVED,
      key: (now) => wayOf(cellLeft(now)) === "Match",
      say: (now) => say(`back${wayOf(cellLeft(now))}`, cellLeft(now)),
      ask: askMove,
    },
    done: closing(tellEnd),
  },
  remarks: [
    {
      at: onComputed("best"),
      when: (now) => now.cell.length === 0 && !!now.frame("fill_table"),
      say: () => say("start"),
    },
    {
      at: onCall("walk_back"),
      say: (now) => say("full", cellAt(now, now.input.a.length, now.input.b.length)),
    },
  ],
  invariants: {
    prefixes: { at: CELL_DONE, check: prefixes },
    wholeTable: { at: onLastStep("fill_table"), check: wholeTable },
    extendsToBest: { at: MOVED, check: extendsToBest },
    complete: { at: onLastStep("walk_back"), check: complete },
  },
  accepts: ({ input, result }, spend) =>
    result.length === 2 &&
    result.at(0).number === longestOf(input, spend) &&
    result.at(1).kind === "text" &&
    result.at(1).string === answerOf(input),
  bug: {
    python: ["best[i - 1][j - 1] + 1", "best[i - 1][j] + 1"],
    cpp: ["best[i - 1][j - 1] + 1", "best[i - 1][j] + 1"],
    example: "repeated",
  },
  callTree: { labels: { lcs: () => "lcs", fill_table: () => "fill_table", walk_back: () => "walk_back" } },
});
