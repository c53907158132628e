import { arrow } from "../scene/arrow.ts";
import { centreOf } from "../scene/camera.ts";
import { type Box, type Mark, type Scene, type TextMark, textWidth } from "../scene/scene.ts";
import { cellMarks, type Look } from "./cells.ts";

/** An index variable, shown on the row or column that it points at. */
export interface Pointer {
  readonly name: string;
  readonly index: number;
}

export interface GridOptions {
  /** The first row and column on show. */
  readonly top: number;
  readonly left: number;
  readonly rows: number;
  /** Of each column on show. */
  readonly widths: readonly number[];
  readonly rowPointers: readonly Pointer[];
  readonly columnPointers: readonly Pointer[];
  /** The room for a row's number and its pointers. */
  readonly labelWidth?: number;
  /** An earlier row that is the very same list, if there is one. */
  readonly twinOf?: (row: number) => number | undefined;
  /** Nothing where a row is too short to have one. */
  readonly cell: (row: number, column: number) => { readonly text: string; readonly look: Look } | undefined;
}

export const FONT = 15;
const ROW = 36;
const GAP = 3;
const HEADER = 22;
const LABELS = 44;

function header(x: number, y: number, index: number, pointers: readonly Pointer[], room: number): TextMark {
  const names = pointers.filter((pointer) => pointer.index === index).map(({ name }) => name);
  const text = names.length > 0 ? `${names.join(",")}=${index}` : `${index}`;
  const size = Math.min(FONT, room / textWidth(text, 1));
  return {
    shape: "text",
    x,
    y,
    text,
    size,
    fill: names.length > 0 ? "nowInk" : "muted",
    bold: names.length > 0,
  };
}

function link(from: Box, to: Box): Mark[] {
  const [a, b] = [centreOf(from), centreOf(to)];
  const down = Math.sign(b.y - a.y) * (ROW / 2 - 7);
  if (a.x === b.x) {
    // Along the edge, to stay clear of the numbers between.
    const x = from.x + from.width - 5;
    return arrow({ x, y: a.y + down }, { x, y: b.y - down }, "readInk", 0.2 * Math.sign(down));
  }
  const side = Math.sign(b.x - a.x);
  if (a.y === b.y && Math.abs(b.x - a.x) > 1.5 * to.width) {
    const y = from.y + 5;
    return arrow(
      { x: a.x + side * 8, y },
      { x: b.x - side * 8, y },
      "readInk",
      (12 * side) / Math.abs(b.x - a.x),
    );
  }
  const start = { x: a.x + side * (from.width / 2 - 7), y: a.y + down };
  return arrow(start, { x: b.x - side * (to.width / 2 - 5), y: b.y - down }, "readInk");
}

/** Cells in rows and columns, with arrows from those just read to the one just written. */
export function grid(options: GridOptions): Scene {
  const { top, left, rowPointers, columnPointers, labelWidth = LABELS } = options;
  const lefts = [labelWidth];
  for (const width of options.widths) lefts.push((lefts.at(-1) as number) + width);
  const columns = options.widths.map((_, at) => left + at);
  const boxOf = (row: number, column: number): Box => {
    const [from = 0, to = 0] = lefts.slice(column - left, column - left + 2);
    return { x: from, y: HEADER + (row - top) * ROW, width: to - from - GAP, height: ROW - GAP };
  };

  const marks: Mark[] = columns.map((column) => {
    const box = boxOf(top, column);
    return header(centreOf(box).x, HEADER / 2 - 2, column, columnPointers, box.width * 1.5);
  });
  const read: Box[] = [];
  const written: Box[] = [];
  const texts: string[][] = [];
  for (let row = top; row < top + options.rows; row++) {
    const [label, twin] = [
      header(labelWidth / 2 - 2, centreOf(boxOf(row, left)).y, row, rowPointers, labelWidth + 2),
      options.twinOf?.(row),
    ];
    marks.push(twin === undefined ? label : { ...label, text: `${row}≡${twin}`, size: 12 });
    const line = [`${row} |`];
    for (const column of columns) {
      const [cell, box] = [options.cell(row, column), boxOf(row, column)];
      if (!cell) continue;
      if (cell.look === "now") written.push(box);
      else if (cell.look === "read") read.push(box);
      marks.push(...cellMarks(`${row},${column}`, box, cell.text, cell.look, FONT));
      line.push(cell.text);
    }
    texts.push(line);
  }
  const [target] = written;
  if (target && written.length === 1) marks.push(...read.flatMap((source) => link(source, target)));
  const [pointed] = rowPointers.filter(({ index }) => index >= top && index < top + options.rows);
  return {
    width: lefts.at(-1) as number,
    height: HEADER + options.rows * ROW,
    marks,
    focus:
      target ?? read[0] ?? (pointed && boxOf(pointed.index, Math.max(left, columnPointers[0]?.index ?? 0))),
    mustBeLegible: true,
    tables: [[["", ...columns.map(String)], ...texts]],
  };
}
