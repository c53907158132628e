import { type Scene, textWidth } from "../scene/scene.ts";
import type { Slot } from "../trace/slot.ts";
import type { Look } from "./cells.ts";
import { FONT, grid, type Pointer } from "./grid.ts";

export interface TableOptions {
  /** The same table at the end of the run, which fixes the size of the picture. */
  readonly final: Slot;
  readonly rowPointer?: Pointer | undefined;
  readonly columnPointer?: Pointer | undefined;
  readonly culprits?: readonly Slot[];
}

function lookOf(slot: Slot, culprits: readonly Slot[]): Look {
  if (culprits.some((culprit) => culprit.is(slot))) return "bad";
  if (slot.justWritten) return "now";
  if (slot.justRead) return "read";
  return slot.writtenAt === undefined ? "blank" : "plain";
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
  const widths = Array.from({ length: columnCount }, (_, column) =>
    Math.max(46, ...final.map((row) => textWidth(row[column]?.text ?? "", FONT) + 16)),
  );
  const scene = grid({
    top: 0,
    left: 0,
    rows: final.length,
    widths,
    rowPointers: rowPointer ? [rowPointer] : [],
    columnPointers: columnPointer ? [columnPointer] : [],
    cell(row, column) {
      const cell = rows[row]?.[column];
      return (
        final[row]?.[column] && { text: cell?.text ?? "", look: cell ? lookOf(cell, culprits) : "blank" }
      );
    },
  });
  return rows.length > 0 ? scene : { ...scene, tables: [] };
}
