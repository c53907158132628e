import { arrow } from "../scene/arrow.ts";
import { centreOf } from "../scene/camera.ts";
import {
  type Box,
  type Mark,
  type Scene,
  type Spot,
  type TextMark,
  type Tone,
  textWidth,
} from "../scene/scene.ts";
import { type Cell, cellMarks, spotAt } from "./cells.ts";

/** An index variable, shown on the row or column that it points at. */
export interface Pointer {
  readonly name: string;
  readonly index: number;
  /** On an array, in place of the usual colour. */
  readonly tone?: Tone | undefined;
}

export type GridPosition = readonly [row: number, column: number];

/** What each row stands for, such as its item's weight. */
export interface RowLabels {
  /** In the reader's language. */
  readonly heading?: string;
  readonly width: number;
  readonly texts: readonly string[];
}

/** What a lesson may add to a grid. */
export interface Annotations {
  /** Each goes between the rows' numbers and the cells. */
  readonly rowLabels?: readonly RowLabels[];
  readonly columnLabels?: readonly string[];
  /** Cells to outline and join with arrows. The last is the current one. */
  readonly path?: readonly GridPosition[];
  /** Makes each cell a spot, named as in `(2, 5)`. */
  readonly hasSpots?: boolean;
}

export interface GridOptions extends Annotations {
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
  readonly cell: (row: number, column: number) => Cell | undefined;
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

function labelMark(x: number, y: number, text: string, isPointedAt: boolean): TextMark {
  return { shape: "text", x, y, text, size: FONT, fill: isPointedAt ? "nowInk" : "ink", bold: isPointedAt };
}

function link(from: Box, to: Box, tone: Tone = "readInk"): Mark[] {
  const [a, b] = [centreOf(from), centreOf(to)];
  const down = Math.sign(b.y - a.y) * (ROW / 2 - 7);
  if (a.x === b.x) {
    // Along the edge, to stay clear of the numbers between.
    const x = from.x + from.width - 5;
    return arrow({ x, y: a.y + down }, { x, y: b.y - down }, tone, 0.2 * Math.sign(down));
  }
  const side = Math.sign(b.x - a.x);
  if (a.y === b.y && Math.abs(b.x - a.x) > 1.5 * to.width) {
    const y = from.y + 5;
    return arrow({ x: a.x + side * 8, y }, { x: b.x - side * 8, y }, tone, (12 * side) / Math.abs(b.x - a.x));
  }
  const start = { x: a.x + side * (from.width / 2 - 7), y: a.y + down };
  return arrow(start, { x: b.x - side * (to.width / 2 - 5), y: b.y - down }, tone);
}

function pathMarks(boxes: readonly Box[]): Mark[] {
  const outlines = boxes.map((box, at): Mark => {
    const stroke = at === boxes.length - 1 ? "now" : "ink";
    return { shape: "rect", ...box, radius: 6, stroke, strokeWidth: 2 };
  });
  return [...outlines, ...boxes.slice(1).flatMap((box, at) => link(boxes[at] as Box, box, "ink"))];
}

/** Cells in rows and columns, with arrows from those just read to the one just written. */
export function grid(options: GridOptions): Scene {
  const { top, left, rowPointers, columnPointers, labelWidth = LABELS } = options;
  const { rowLabels = [], columnLabels, path = [] } = options;
  const headerHeight = columnLabels ? 2 * HEADER : HEADER;
  const lefts = [rowLabels.reduce((sum, { width }) => sum + width, labelWidth)];
  for (const width of options.widths) lefts.push((lefts.at(-1) as number) + width);
  const columns = options.widths.map((_, at) => left + at);
  const boxOf = (row: number, column: number): Box => {
    const [from = 0, to = 0] = lefts.slice(column - left, column - left + 2);
    return { x: from, y: headerHeight + (row - top) * ROW, width: to - from - GAP, height: ROW - GAP };
  };

  const marks: Mark[] = columns.map((column) => {
    const box = boxOf(top, column);
    return header(centreOf(box).x, HEADER / 2 - 2, column, columnPointers, box.width * 1.5);
  });
  const isAt = (pointers: readonly Pointer[], at: number) => pointers.some(({ index }) => index === at);
  for (const [column, text] of columnLabels?.entries() ?? [])
    marks.push(
      labelMark(centreOf(boxOf(top, column)).x, 1.5 * HEADER - 3, text, isAt(columnPointers, column)),
    );
  let reached = labelWidth;
  for (const { heading, width, texts } of rowLabels) {
    const x = reached + (width - GAP) / 2;
    reached += width;
    if (heading)
      marks.push({
        shape: "text",
        x,
        y: HEADER / 2 - 2,
        text: heading,
        size: 14,
        fill: "muted",
        prose: true,
      });
    for (const [row, text] of texts.entries())
      marks.push(labelMark(x, centreOf(boxOf(row, left)).y, text, isAt(rowPointers, row)));
  }
  const spots: Spot[] = [];
  const read: Box[] = [];
  const written: Box[] = [];
  const texts: string[][] = [];
  for (let row = top; row < top + options.rows; row++) {
    const [label, twin] = [
      header(labelWidth / 2 - 2, centreOf(boxOf(row, left)).y, row, rowPointers, labelWidth + 2),
      options.twinOf?.(row),
    ];
    marks.push(twin === undefined ? label : { ...label, text: `${row}≡${twin}`, size: 12 });
    const line = [`${[row, ...rowLabels.map(({ texts }) => (texts[row] ?? "").padStart(3))].join(" ")} |`];
    for (const column of columns) {
      const [cell, box] = [options.cell(row, column), boxOf(row, column)];
      if (!cell) continue;
      if (cell.look === "now") written.push(box);
      else if (cell.look === "read") read.push(box);
      // By its place on show, so that a window that moves over a large table keeps its elements.
      marks.push(...cellMarks(`${row - top},${column - left}`, box, cell.text, cell.look, FONT, cell));
      if (options.hasSpots) spots.push({ name: spotAt(row, column), ...box });
      line.push(cell.text);
    }
    texts.push(line);
  }
  const [target] = written;
  if (target && written.length === 1) marks.push(...read.flatMap((source) => link(source, target)));
  const walked = path
    .filter(([row, column]) => row >= top && row < top + options.rows && columns.includes(column))
    .map((place) => boxOf(...place));
  marks.push(...pathMarks(walked));
  const [pointed] = rowPointers.filter(({ index }) => index >= top && index < top + options.rows);
  return {
    width: lefts.at(-1) as number,
    height: headerHeight + options.rows * ROW,
    marks,
    ...(options.hasSpots && { spots }),
    focus:
      target ??
      walked.at(-1) ??
      read[0] ??
      (pointed && boxOf(pointed.index, Math.max(left, columnPointers[0]?.index ?? 0))),
    mustBeLegible: true,
    tables: [[["", ...columns.map(String)], ...(columnLabels ? [["", ...columnLabels]] : []), ...texts]],
  };
}
