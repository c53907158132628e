import { type Check, fail, type Now } from "gaam";
import { costOf, distanceOf, distances, type Input, isShortest, laidOut } from "./alignments.ts";
import { editsFound } from "./state.ts";

function checkCell(now: Now<Input>, i: number, j: number, truth: number | undefined) {
  const [cell, from, to] = [
    now.variable("dist").at(i, j),
    `"${now.input.a.slice(0, i)}"`,
    `"${now.input.b.slice(0, j)}"`,
  ];
  if (truth === undefined) return fail("outside", { i, j });
  return cell.number !== truth && fail("wrongCell", { i, j, cell: cell.text, from, to, truth }, cell);
}

export const prefixes: Check<Input> = (now, spend) => {
  const { i, j } = now.values("i", "j");
  return checkCell(now, i, j, distances(now.input, spend)[i]?.[j]);
};

export const wholeTable: Check<Input> = (now, spend) =>
  distances(now.input, spend)
    .flatMap((row, i) => row.map((truth, j) => checkCell(now, i, j, truth)))
    .find(Boolean);

export const extendsToBest: Check<Input> = (now, spend) => {
  const [edits = "", { i, j }] = [editsFound(now), now.values("i", "j")];
  const [{ start, isValid }, cell] = [laidOut(now.input, edits), now.variable("dist").at(i, j)];
  const rest = distances(now.input, spend)[i]?.[j];
  if (!isValid || rest === undefined || start[0] !== i || start[1] !== j)
    return fail("astray", { edits: `"${edits}"`, i, j }, cell);
  const [total, truth] = [rest + costOf(edits), distanceOf(now.input)];
  return total !== truth && fail("lost", { total, truth }, cell);
};

export const shortest: Check<Input> = (now, spend) => {
  const [edits = "", truth] = [editsFound(now), distanceOf(now.input, spend)];
  return !isShortest(now.input, edits) && fail("wrongEdits", { edits: `"${edits}"`, truth });
};
