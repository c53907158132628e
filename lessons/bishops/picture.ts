import {
  beside,
  board,
  caption,
  type Entry,
  ledger,
  type Now,
  type Picture,
  stacked,
  table,
  upTo,
} from "gaam";
import { cellsOn, crossingOf, diagonalOf, type Square, samplePlacement } from "./diagonals.ts";
import { type Input, termOf, termsAdded } from "./state.ts";

const SIDE = 42;
const BISHOP = "m-10 15v-4h5q2-3 1-6q-5-3-3-8q2-5 6-8a2.6 2.6 0 1 1 2 0q4 3 6 8q2 5-3 8q-1 3 1 6h5v4z";

/** Diagonal `i`, and the one cell of it that each earlier bishop takes away. */
function diagonals(n: number, i: number, bishops: readonly Square[]) {
  const blocked = bishops.map(
    (own) => cellsOn(n, i).find((cell) => crossingOf(cell) === crossingOf(own)) ?? own,
  );
  const { sheet, centreAt } = board(n, n, {
    side: SIDE,
    square(row, col) {
      const [diagonal, isHere] = [
        diagonalOf(n, { row, col }),
        (cell: Square) => cell.row === row && cell.col === col,
      ];
      const label = {
        symbol: `${diagonal}`,
        text: [...blocked, ...bishops].some(isHere) ? "" : `${diagonal}`,
      };
      if (diagonal === i)
        return { ...label, fill: blocked.some(isHere) ? "nowSoft" : "nowFill", ink: "onNow", bold: true };
      // In greyscale the blue is just like a black cell, so it has an outline too.
      if (diagonal < i && (i - diagonal) % 2 === 0) return { ...label, fill: "read", stroke: "readInk" };
      return { ...label, fill: diagonal % 2 ? "black" : "white" };
    },
  });
  for (const [at, { row, col }] of bishops.entries()) {
    const [from, to] = [centreAt(row, col), centreAt(blocked[at]?.row ?? row, blocked[at]?.col ?? col)];
    sheet.line([from, to], "ink", 1.5, true);
    sheet.shape(`M${from.x} ${from.y}${BISHOP}`, { fill: "ink" });
    sheet.line(`M${to.x - 8} ${to.y - 8}l16 16m0-16l-16 16`, "ink", 3);
  }
  return sheet.raiseText();
}

/** The last sum, a line for each split of the bishops between the colours. */
function terms(now: Now<Input>) {
  const [added, ans] = [termsAdded(now), now.variable("ans")];
  const lines = upTo(now.input.k + 1)
    .map((black) => termOf(now.input, now.last, black))
    .map((t) => [`${t.black}+${t.white}:`, `${t.onBlack}`, "×", `${t.onWhite}`, "=", `${t.product}`]);
  const totalOf = ({ isSet, text }: typeof ans) => ["ans", "", "", "", "=", isSet ? text : ""];
  const entries = lines.map((texts, at): Entry => {
    if (at >= added) return { texts: texts.map((text, column) => (column % 2 ? "·" : text)), look: "blank" };
    return { texts, look: at === added - 1 && !now.finished ? "now" : "plain" };
  });
  entries.push({ texts: totalOf(ans), look: now.finished ? "now" : "plain" });
  const sheet = ledger(entries, { fullest: [...lines, totalOf(now.last.variable("ans"))], hasTotal: true });
  return added > 0 ? sheet : { ...sheet, tables: [] };
}

export const picture: Picture<Input> = (now, { text, culprits }) => {
  const [{ n }, { D, i, j, ans }] = [now.input, now.variables("D", "i", "j", "ans")];
  // The loop that sets up column 0 uses `i` too.
  const isOnRow = i.isNewerThan(D.at(2 * n - 1, 0).writtenAt ?? now.step) && !ans.isSet;
  const isOnCell = isOnRow && j.isNewerThan(i);
  const bishops = (isOnCell && samplePlacement(n, i.number, j.number - 1)) || [];
  const width = Math.max(n * SIDE, 220);
  const note = bishops.length > 0 ? text("blocking", { count: bishops.length }) : text("numbering");
  const chess = stacked([diagonals(n, isOnRow ? i.number : 0, bishops), caption(note, width)], 4);
  const final = now.last.variable("D");
  if (final.length === 0) return chess;
  const rowPointer = isOnRow ? { name: "i", index: i.number } : undefined;
  const columnPointer = isOnCell ? { name: "j", index: j.number } : undefined;
  const grid = table(D, { final, culprits, hasSpots: true, rowPointer, columnPointer });
  const sum = stacked([caption(text("terms"), width), terms(now)], 0);
  // During the last sum, the terms matter more than the cells that they read.
  return beside([sum.focus ? { ...grid, focus: undefined } : grid, stacked([chess, sum], 10)]);
};
