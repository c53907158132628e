import { type Check, fail, type Now, same } from "gaam";
import { walked } from "./state.ts";
import { answerOf, type Input, isSubsequence, lengths, longestOf } from "./subsequences.ts";

function checkCell(now: Now<Input>, i: number, j: number, truth: number | undefined) {
  if (truth === undefined) return fail("outside", { i, j });
  const [cell, a, b] = [now.variable("best").at(i, j), now.input.a.slice(0, i), now.input.b.slice(0, j)];
  return cell.number !== truth && fail("wrongCell", { i, j, cell: cell.text, a, b, truth }, cell);
}

export const prefixes: Check<Input> = (now, spend) => {
  const { i, j } = now.values("i", "j");
  return checkCell(now, i, j, lengths(now.input, spend)[i]?.[j]);
};

export const wholeTable: Check<Input> = (now, spend) =>
  lengths(now.input, spend)
    .flatMap((row, i) => row.map((truth, j) => checkCell(now, i, j, truth)))
    .find(Boolean);

export const extendsToBest: Check<Input> = (now, spend) => {
  const [{ a, b }, { i, j }, common] = [now.input, now.values("i", "j"), now.variable("common").string];
  spend(100 * common.length);
  const [rest, cell] = [lengths(now.input, spend)[i]?.[j], now.variable("best").at(i, j)];
  if (rest === undefined) return fail("outside", { i, j });
  if (same(walked(now).at(-2), [i, j])) return fail("stalled", { i, j }, cell);
  if (!isSubsequence(common, a.slice(i)) || !isSubsequence(common, b.slice(j)))
    return fail("astray", { common, a: a.slice(i), b: b.slice(j) }, cell);
  const [total, truth] = [rest + common.length, longestOf(now.input)];
  return total !== truth && fail("lost", { total, truth }, cell);
};

export const complete: Check<Input> = (now, spend) => {
  const [{ a, b }, common, answer] = [
    now.input,
    now.running("walk_back").result.string,
    answerOf(now.input, spend),
  ];
  const isTie = common.length === answer.length && isSubsequence(common, a) && isSubsequence(common, b);
  return common !== answer && fail(isTie ? "wrongTie" : "notLongest", { common, answer });
};
