import { arrow } from "../scene/arrow.ts";
import { centreOf } from "../scene/camera.ts";
import { type Box, type Mark, type Scene, textWidth } from "../scene/scene.ts";
import type { Slot } from "../trace/slot.ts";
import { cellMarks, type Look } from "./cells.ts";

/** An index variable, shown on the row or column that it points at. */
export interface Pointer {
  readonly name: string;
  readonly index: number;
}

export interface TableOptions {
  /** The same table at the end of the run, which fixes the size of the picture. */
  readonly final: Slot;
  readonly rowPointer?: Pointer | undefined;
  readonly columnPointer?: Pointer | undefined;
  readonly culprits?: readonly Slot[];
}

const FONT = 15;
const ROW = 36;
const GAP = 3;
const HEADER = 22;
const LABELS = 44;

function lookOf(slot: Slot, culprits: readonly Slot[]): Look {
  if (culprits.some((culprit) => culprit.is(slot))) return "bad";
  if (slot.justWritten) return "now";
  if (slot.justRead) return "read";
  return slot.writtenAt === undefined ? "blank" : "plain";
}

function header(x: number, y: number, index: number, pointer: Pointer | undefined): Mark {
  const isPointed = pointer?.index === index;
  const text = isPointed ? `${pointer.name}=${index}` : `${index}`;
  return { shape: "text", x, y, text, size: FONT, fill: isPointed ? "nowInk" : "muted", bold: isPointed };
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
  const start = { x: a.x + side * (from.width / 2 - 7), y: a.y + down };
  return arrow(start, { x: b.x - side * (to.width / 2 - 5), y: b.y - down }, "readInk");
}

/**
 * A list of lists, with arrows from the cells just read to the cell just written. Cells that were
 * never assigned are faint, and until the table exists its outline stands in for it.
 */
export function table(slot: Slot, options: TableOptions): Scene {
  const { rowPointer, columnPointer, culprits = [] } = options;
  const final = options.final.items().map((row) => row.items());
  const rows = slot.items().map((row) => row.items());
  const columnCount = Math.max(0, ...final.map((row) => row.length));
  const lefts = [LABELS];
  for (let column = 0; column < columnCount; column++) {
    const longest = Math.max(...final.map((row) => textWidth(row[column]?.text ?? "", FONT)));
    lefts.push((lefts[column] as number) + Math.max(46, longest + 16));
  }
  const boxOf = (row: number, column: number): Box => {
    const [left = 0, right = 0] = lefts.slice(column, column + 2);
    return { x: left, y: HEADER + row * ROW, width: right - left - GAP, height: ROW - GAP };
  };

  const marks: Mark[] = [];
  const read: Box[] = [];
  const written: Box[] = [];
  for (let column = 0; column < columnCount; column++) {
    marks.push(header(centreOf(boxOf(0, column)).x, HEADER / 2 - 2, column, columnPointer));
  }
  final.forEach((cells, row) => {
    marks.push(header(LABELS / 2 - 2, centreOf(boxOf(row, 0)).y, row, rowPointer));
    cells.forEach((_, column) => {
      const cell = rows[row]?.[column];
      const box = boxOf(row, column);
      if (cell?.justWritten) written.push(box);
      else if (cell?.justRead) read.push(box);
      marks.push(
        ...cellMarks(
          `${row},${column}`,
          box,
          cell?.text ?? "",
          cell ? lookOf(cell, culprits) : "blank",
          FONT,
        ),
      );
    });
  });
  const [target] = written;
  if (target && written.length === 1) marks.push(...read.flatMap((source) => link(source, target)));

  const numbered = rows.map((cells, row) => [`${row} |`, ...cells.map((cell) => cell.text)]);
  const columns = Array.from({ length: columnCount }, (_, column) => `${column}`);
  return {
    width: lefts.at(-1) as number,
    height: HEADER + final.length * ROW,
    marks,
    focus: target ?? read[0] ?? (rowPointer && boxOf(rowPointer.index, columnPointer?.index ?? 0)),
    mustBeLegible: true,
    tables: rows.length > 0 ? [[["", ...columns], ...numbered]] : [],
  };
}
