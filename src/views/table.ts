import { type Scene, textWidth } from "../scene/scene.ts";
import type { Slot } from "../trace/slot.ts";
import type { Look } from "./cells.ts";
import { type Annotations, FONT, grid, type Pointer } from "./grid.ts";

export interface TableShape {
  readonly rows: number;
  readonly columns: number;
  /** From one column to the next. */
  readonly pitch: number;
}

export interface TableOptions extends Annotations {
  /** What fixes the size of the picture: the same table at the end of the run, or its shape. */
  readonly final: Slot | TableShape;
  readonly rowPointer?: Pointer | undefined;
  readonly columnPointer?: Pointer | undefined;
  readonly culprits?: readonly Slot[];
  /** Earlier steps whose reads count too, for a cell that takes several lines to work out. */
  readonly readAt?: readonly number[];
  /** The cells that hold an answer without having been assigned. With it, other such cells are left empty. */
  readonly isGiven?: (row: number, column: number) => boolean;
}

function measured(final: Slot | TableShape): { lengths: number[]; widths: number[] } {
  if ("pitch" in final)
    return { lengths: Array(final.rows).fill(final.columns), widths: Array(final.columns).fill(final.pitch) };
  const rows = final.items().map((row) => row.items());
  const lengths = rows.map((row) => row.length);
  const widths = Array.from({ length: Math.max(0, ...lengths) }, (_, column) =>
    Math.max(46, ...rows.map((row) => textWidth(row[column]?.text ?? "", FONT) + 16)),
  );
  return { lengths, widths };
}

/**
 * A list of lists, with arrows from the cells just read to the cell just written. Cells that were
 * never assigned are faint, and until the table exists its outline stands in for it.
 */
export function table(slot: Slot, options: TableOptions): Scene {
  const { final, rowPointer, columnPointer, culprits = [], readAt = [], isGiven, ...annotations } = options;
  const { lengths, widths } = measured(final);
  const rows = slot.items().map((row) => row.items());
  const readEarlier = readAt.flatMap((step) => rows.flat().filter((cell) => cell.asOf(step).justRead));

  function lookOf(cell: Slot, row: number, column: number): Look {
    if (culprits.some((culprit) => culprit.is(cell))) return "bad";
    if (cell.justWritten) return "now";
    if (cell.justRead || readEarlier.includes(cell)) return "read";
    return cell.writtenAt !== undefined || isGiven?.(row, column) ? "plain" : "blank";
  }

  const scene = grid({
    ...annotations,
    top: 0,
    left: 0,
    rows: lengths.length,
    widths,
    rowPointers: rowPointer ? [rowPointer] : [],
    columnPointers: columnPointer ? [columnPointer] : [],
    cell(row, column) {
      if (column >= (lengths[row] ?? 0)) return undefined;
      const cell = rows[row]?.[column];
      const look = cell ? lookOf(cell, row, column) : "blank";
      return { text: !cell || (isGiven && look === "blank") ? "" : cell.text, look, slot: cell };
    },
  });
  return rows.length > 0 ? scene : { ...scene, tables: [] };
}
