import type { Frame, Moment, Slot } from "gaam";

export interface Square {
  readonly top: number;
  readonly left: number;
  readonly size: number;
}

export interface Cell {
  readonly row: number;
  readonly col: number;
  readonly slot: Slot;
}

export function squareOf(call: Frame): Square {
  const [top, left, size] = ["top", "left", "size"].map((name) => call.argument(name).number);
  return { top: top ?? 0, left: left ?? 0, size: size ?? 0 };
}

/** The square of the running call of `tile`. */
export function square(now: Moment): Square {
  const call = now.frame("tile");
  if (!call) throw new Error("no call of tile is running");
  return squareOf(call);
}

export const nameOf = ({ row, col }: Pick<Cell, "row" | "col">): string => `(${row}, ${col})`;

export const tileNow = (now: Moment): number => now.number("t");

/** With no `board` to judge, a check is skipped: a listing that calls it something else may well be right. */
function boardOf(now: Moment): Slot {
  const board = now.variable("board");
  if (board.kind === "unset") throw new Error("the listing has no variable called board");
  return board;
}

/** Listings mark an empty cell in their own ways, so a cell is filled once it has been assigned. */
export const isFilled = (cell: Slot): boolean => cell.writtenAt !== undefined;

export function cellsOf(now: Moment, { top, left, size }: Square): Cell[] {
  const board = boardOf(now);
  const cells: Cell[] = [];
  for (let row = top; row < top + size; row++) {
    const line = board.at(row);
    for (let col = left; col < left + size; col++) cells.push({ row, col, slot: line.at(col) });
  }
  return cells;
}

/** The cells that the running call of `place` was asked to cover. */
export function placedCells(now: Moment): Cell[] {
  const pairs = now.frame("place")?.argument("cells").items() ?? [];
  return pairs.map((pair) => {
    const [row, col] = [pair.at(0).number, pair.at(1).number];
    return { row, col, slot: boardOf(now).at(row, col) };
  });
}

/** Three different cells of one 2 × 2 block. */
export function isLShape(cells: readonly Cell[]): boolean {
  const span = (values: number[]) => Math.max(...values) - Math.min(...values);
  const distinct = new Set(cells.map(({ row, col }) => `${row} ${col}`)).size;
  const spans = [span(cells.map(({ row }) => row)), span(cells.map(({ col }) => col))];
  return cells.length === 3 && distinct === 3 && spans.every((length) => length === 1);
}
