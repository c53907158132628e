import { type Failure, type Lesson, type Now, onLastStep, onPassEnd, say } from "gaam";
import { costOf, distanceOf, distances, type Input, isShortest, laidOut } from "./alignments.ts";
import { editsFound } from "./state.ts";

function checkCell(now: Now<Input>, i: number, j: number, truths: number[][]): Failure | undefined {
  const [cell, truth] = [now.variable("dist").at(i, j), truths[i]?.[j]];
  if (truth === undefined) return { say: say("outside", { i, j }) };
  if (cell.number === truth) return undefined;
  const [from, to] = [`"${now.input.a.slice(0, i)}"`, `"${now.input.b.slice(0, j)}"`];
  return { say: say("wrongCell", { i, j, cell: cell.text, from, to, truth }), culprits: [cell] };
}

export const invariants: Lesson<Input>["invariants"] = {
  prefixes: {
    at: onPassEnd("fill_table", 2),
    check: (now, spend) => checkCell(now, now.number("i"), now.number("j"), distances(now.input, spend)),
  },
  wholeTable: {
    at: onLastStep("fill_table"),
    check(now, spend) {
      const truths = distances(now.input, spend);
      return truths.flatMap((row, i) => row.map((_, j) => checkCell(now, i, j, truths))).find(Boolean);
    },
  },
  extendsToBest: {
    at: onPassEnd("walk_back", 1),
    check(now, spend) {
      const edits = editsFound(now) ?? "";
      const [i, j] = [now.number("i"), now.number("j")];
      const { start, isValid } = laidOut(now.input, edits);
      const rest = distances(now.input, spend)[i]?.[j];
      const culprits = [now.variable("dist").at(i, j)];
      if (!isValid || rest === undefined || start[0] !== i || start[1] !== j)
        return { say: say("astray", { edits: `"${edits}"`, i, j }), culprits };
      const [total, truth] = [rest + costOf(edits), distanceOf(now.input)];
      return total === truth ? undefined : { say: say("lost", { total, truth }), culprits };
    },
  },
  shortest: {
    at: onLastStep("walk_back"),
    check(now, spend) {
      distances(now.input, spend);
      const edits = editsFound(now) ?? "";
      if (isShortest(now.input, edits)) return undefined;
      return { say: say("wrongEdits", { edits: `"${edits}"`, truth: distanceOf(now.input) }) };
    },
  },
};
