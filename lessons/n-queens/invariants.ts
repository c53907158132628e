import { type Check, fail, same, spotAt, upTo } from "gaam";
import { areSameBoards, atCall, attackerOf, completions, foundByCall, type Input, rowOf } from "./chess.ts";

export const atPeace: Check<Input> = (now) => {
  const [{ n }, filled, queens, slots] = [
    now.input,
    rowOf(now),
    now.numbers("queens"),
    now.variable("queens"),
  ];
  if (!(filled >= 0 && filled <= n)) return fail("noSuchRow", { row: `${filled}` });
  for (const row of upTo(filled)) {
    const col = queens[row] ?? -1;
    if (!(col >= 0 && col < n)) return fail("emptyRow", { row, filled }, slots.at(row));
    const other = attackerOf(queens, row, col);
    const values = { a: spotAt(other, queens[other] ?? 0), b: spotAt(row, col) };
    if (other >= 0) return fail("clash", values, [slots.at(other), slots.at(row)]);
  }
};

export const undone: Check<Input> = (now) => {
  for (const name of ["column", "rising", "falling", "queens"])
    for (const [index, old] of atCall(now).variable(name).items().entries()) {
      // A later queen overwrites an old one, so only those above the call's row matter.
      const [slot, matters] = [now.variable(name).at(index), name !== "queens" || index < rowOf(now)];
      if (matters && slot.isSet && !slot.equals(old))
        return fail("notUndone", { name, index, was: old.text, is: slot.text }, slot);
    }
};

export const complete: Check<Input> = (now) => {
  const [truth, found] = [
    completions(now.input.n, atCall(now).numbers("queens").slice(0, rowOf(now))),
    foundByCall(now),
  ];
  if (areSameBoards(found, truth)) return undefined;
  const missed = truth.find((board) => !found.some((other) => same(other, board)));
  return missed
    ? fail("missed", { board: missed.join(", ") })
    : fail("surplus", { found: found.length, truth: truth.length });
};
