import { bracketed, type Check, fail, type Now, upTo } from "gaam";
import { heapThatBalances, type Input, mostOf, winsByPlay } from "./play.ts";
import { isWin, pilesAdded, tableOf } from "./state.ts";

function checkOutcome(now: Now<Input>, x: number) {
  const [slot, truth] = [tableOf(now, "wins").at(x), winsByPlay(now.input, [x])];
  if (!slot.isSet) return fail("wrongMissing", { x });
  return isWin(slot) !== truth && fail(truth ? "wrongLoss" : "wrongWin", { x }, slot);
}

function checkNumber(now: Now<Input>, x: number) {
  const [slot, truth] = [tableOf(now, "grundy").at(x), heapThatBalances(now.input, [x])];
  return slot.number !== truth && fail("wrongGrundy", { x, cell: slot.text, truth }, slot);
}

/** A reader's loop may run past the largest pile, where there is nothing to judge. */
const atX =
  (check: typeof checkOutcome): Check<Input> =>
  (now) =>
    upTo(mostOf(now.input) + 1).includes(now.number("x")) && check(now, now.number("x"));

export const trueOutcome = atX(checkOutcome);

export const trueNumber = atX(checkNumber);

export const wholeTables: Check<Input> = (now) => {
  const [{ length }, positions] = [tableOf(now, "wins"), upTo(mostOf(now.input) + 1)];
  if (length > positions.length) return fail("wrongLength", { length, most: mostOf(now.input) });
  return positions.map((x) => checkOutcome(now, x) || checkNumber(now, x)).find(Boolean);
};

export const trueTotal: Check<Input> = (now, spend) => {
  const [piles, total] = [now.input.piles.slice(0, pilesAdded(now)), now.variable("total")];
  spend(100 * piles.reduce((positions, pile) => positions * (pile + 1), 1));
  const truth = heapThatBalances(now.input, piles);
  return (
    total.number !== truth && fail("wrongTotal", { piles: bracketed(piles), cell: total.text, truth }, total)
  );
};

export const trueWinner: Check<Input> = (now) => {
  const [slot, truth] = [now.variable("first_wins"), winsByPlay(now.input, now.input.piles)];
  return isWin(slot) !== truth && fail(truth ? "wrongSecond" : "wrongFirst", {}, slot);
};
