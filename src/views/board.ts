import { centreOf } from "../scene/camera.ts";
import type { Box, Tone } from "../scene/scene.ts";
import { type Cell, placeOf, spotAt } from "./cells.ts";
import { grown, Sheet } from "./sheet.ts";

export interface Square extends Pick<Cell, "slot" | "click" | "fill" | "stroke" | "bold"> {
  readonly text?: string | undefined;
  readonly ink?: Tone;
  /** For a terminal, in place of its text. */
  readonly symbol?: string;
}

export interface BoardOptions {
  /** Of a square. */
  readonly side: number;
  /** Numbers the rows and columns, and lights the row of this index. */
  readonly axes?: { readonly row?: number };
  /** Makes each square a spot, named as in `(2, 5)`. */
  readonly hasSpots?: boolean;
  /** Rules a line between squares, for a map on which neighbours may have the same colour. */
  readonly hasLines?: boolean;
  /** By default, a square has a chessboard's colour. */
  readonly square: (row: number, column: number) => Square;
}

export const AXES = 22;

/** Squares with no gaps, for pieces and lines to be drawn on. `boxAt` takes fractions too. */
export function board(rows: number, columns: number, options: BoardOptions) {
  const { side, axes, hasSpots, hasLines, square } = options;
  const margin = axes ? AXES : 0;
  const boxAt = (row: number, column: number): Box => ({
    x: margin + column * side,
    y: margin + row * side,
    width: side,
    height: side,
  });
  const sheet = new Sheet(margin + columns * side + 2, margin + rows * side + 2);
  const squares = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => ({ ...square(row, column), row, column })),
  );
  const ruled = hasLines && ({ stroke: "shade", strokeWidth: 1 } as const);
  for (const { row, column, slot, click, stroke, ...own } of squares.flat()) {
    const [box, name] = [boxAt(row, column), spotAt(row, column)];
    const { fill = (row + column) % 2 ? "black" : "white", text, ink, bold = false } = own;
    const { x, y } = centreOf(box);
    sheet.patch({ ...box, id: name, radius: 0 }, fill, { ...placeOf(slot), ...ruled });
    if (stroke) sheet.outline({ ...grown(box, -2), id: `${name}:outline`, radius: 4 }, stroke);
    if (text) sheet.text(x, y, text, ink, { id: `${name}:text`, bold, stroke: fill });
    if (hasSpots) sheet.spots.push({ name, ...box });
    if (click) sheet.targets.push({ ...box, ...click });
  }
  sheet.outline({ x: margin, y: margin, width: columns * side, height: rows * side, radius: 0 }, "muted");
  const symbols = squares.map((line) => line.map(({ text = "", symbol = text }) => symbol));
  sheet.tables = [symbols];
  if (axes) {
    const numbers = Array.from({ length: columns }, (_, column) => `${column}`);
    for (const [column, text] of numbers.entries())
      sheet.text(centreOf(boxAt(0, column)).x, AXES / 2, text, "muted");
    for (const row of squares.keys()) {
      const bold = row === axes.row;
      sheet.text(AXES / 2 - 2, centreOf(boxAt(row, 0)).y, row, bold ? "nowInk" : "muted", { bold });
    }
    sheet.tables = [[["", ...numbers], ...symbols.map((line, row) => [`${row} |`, ...line])]];
  }
  return { sheet, boxAt, centreAt: (row: number, column: number) => centreOf(boxAt(row, column)) };
}
