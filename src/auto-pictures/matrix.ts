import { textWidth } from "../scene/scene.ts";
import { FONT, grid } from "../views/grid.ts";
import { lastTouched, type Profile, windowStart } from "./profile.ts";
import { itemsOf } from "./scope.ts";
import { pointersAt } from "./subscripts.ts";
import type { Surroundings, Tile } from "./tile.ts";
import { cellsOf } from "./values.ts";

const MOST = { rows: 16, columns: 20 };

/** A list of lists, or of strings. Of a large one, the part around the latest change. */
export function gridTile(profile: Profile, { subscripts }: Surroundings): Tile {
  const [rows, columns] = [
    Math.min(profile.length, MOST.rows),
    Math.max(1, Math.min(profile.breadth, MOST.columns)),
  ];
  const texts = profile.looks
    .flatMap((look) => itemsOf(look, rows))
    .flatMap((row) => cellsOf(row, 0, columns));
  const width = Math.max(36, ...texts.map(({ text }) => textWidth(text, FONT) + 14));
  const [rowIndexes, columnIndexes] = [0, 1].map((dimension) =>
    subscripts.indexesOf(profile.candidate.spellings, dimension),
  );
  const labelWidth =
    30 + 9 * Math.min(5, Math.max(0, ...(rowIndexes ?? []).map(({ name }) => name.length + 1)));
  return (scope) => {
    const slot = scope.find(profile.name);
    const [rowPointers, columnPointers] = [
      pointersAt(scope, rowIndexes ?? []),
      pointersAt(scope, columnIndexes ?? []),
    ];
    const isWhole = !slot || (profile.length <= rows && profile.breadth <= columns);
    const row = isWhole ? 0 : (lastTouched(scope, slot.object) ?? rowPointers[0]?.index ?? 0);
    const column = isWhole ? 0 : (lastTouched(scope, slot.at(row).object) ?? columnPointers[0]?.index);
    const [top, left] = [
      windowStart(row, rows, profile.length),
      windowStart(column, columns, profile.breadth),
    ];
    const shown = (slot?.entries(rows, top) ?? []).map((entry) => entry.slot);
    const cells = shown.map((each) => cellsOf(each, left, columns));
    const twinOf = (at: number) => {
      const row = shown[at - top];
      const first = row?.isShareable ? top + shown.findIndex(({ object }) => object === row.object) : at;
      return first < at ? first : undefined;
    };
    const scene = grid({
      top,
      left,
      rows,
      labelWidth,
      twinOf,
      widths: Array(columns).fill(width),
      rowPointers: slot ? rowPointers : [],
      columnPointers: slot ? columnPointers : [],
      cell: (r, c) => (cells[r - top] ? cells[r - top]?.[c - left] : { text: "", look: "blank" }),
    });
    return slot ? scene : { ...scene, tables: [] };
  };
}
