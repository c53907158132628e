import { type Frame, type Moment, type Slot, spotAt, upTo } from "gaam";

export type Input = { k: number; row: number; col: number };
export type Square = { top: number; left: number; size: number };
export type Cell = { row: number; col: number; slot: Slot };

export const squareOf = (call: Frame): Square => call.values("top", "left", "size");

/** The square of the running call of `tile`. */
export const square = (now: Moment): Square => squareOf(now.running("tile"));

export const nameOf = ({ row, col }: Cell): string => spotAt(row, col);

/** With no `board` to judge, a check is skipped: a listing that calls it something else may well be right. */
function boardOf(now: Moment): Slot {
  if (!now.variable("board").isSet) throw new Error("the listing has no variable called board");
  return now.variable("board");
}

/** Listings mark an empty cell in their own ways, so a cell is filled once it has been assigned. */
export const isFilled = (cell: Slot): boolean => cell.writtenAt !== undefined;

export const cellsOf = (now: Moment, { top, left, size }: Square): Cell[] =>
  upTo(top + size, top).flatMap((row) => {
    const line = boardOf(now).at(row);
    return upTo(left + size, left).map((col) => ({ row, col, slot: line.at(col) }));
  });

/** The cells that the running call of `place` was asked to cover. */
export const placedCells = (now: Moment): Cell[] =>
  (now.frame("place")?.argument("cells").rows() ?? []).map(([row = -1, col = -1]) => ({
    row,
    col,
    slot: boardOf(now).at(row, col),
  }));

/** Three different cells of one 2 × 2 block. */
export function isLShape(cells: readonly Cell[]): boolean {
  const spanOf = (axis: "row" | "col") =>
    Math.max(...cells.flatMap((a) => cells.map((b) => a[axis] - b[axis])));
  return (
    cells.length === 3 && new Set(cells.map(nameOf)).size === 3 && spanOf("row") === 1 && spanOf("col") === 1
  );
}
