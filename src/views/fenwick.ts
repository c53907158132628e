import { type Mark, type Scene, textWidth } from "../scene/scene.ts";
import { type Cell, cellMarks } from "./cells.ts";

export interface FenwickOptions {
  /** How many places it covers. */
  readonly size: number;
  /** The index of its first cell: 1 by default. */
  readonly start?: number;
  /** The places on show, counted from 1; by default, all. */
  readonly first?: number;
  readonly count?: number;
  readonly cell: (index: number) => Cell;
  /** Of the longest value. */
  readonly characters: number;
}

const FONT = 15;
const HEIGHT = { cell: 30, level: 34, index: 20 };

/** A Fenwick tree: each cell is a bar over the places that it sums. Its spots are named by their indexes. */
export function fenwick({
  size,
  start = 1,
  first = 1,
  count = size,
  cell,
  characters,
}: FenwickOptions): Scene {
  const pitch = Math.max(36, characters * textWidth("0", FONT) + 14);
  const levels = Math.floor(Math.log2(Math.max(1, size))) + 1;
  const cells = Array.from({ length: count }, (_, at) => {
    const [place, span] = [first + at, (first + at) & -(first + at)];
    const from = Math.max(0, at + 1 - span);
    const box = {
      x: from * pitch,
      y: (levels - 1 - Math.log2(span)) * HEIGHT.level,
      width: (at + 1 - from) * pitch - 3,
      height: HEIGHT.cell,
    };
    return { ...cell(place - 1 + start), name: `${place - 1 + start}`, box };
  });
  const floor = levels * HEIGHT.level;
  const marks = cells.flatMap(({ name, box, text, look, slot }, at): Mark[] => {
    const x = (at + 0.5) * pitch - 1.5;
    return [
      { shape: "path", path: `M${x} ${box.y + box.height}V${floor}`, stroke: "line", dashed: true },
      { shape: "text", x, y: floor + 9, text: name, size: 12, fill: "muted" },
      ...cellMarks(name, box, text, look, FONT, { slot }),
    ];
  });
  return {
    width: count * pitch,
    height: floor + HEIGHT.index,
    marks,
    spots: cells.map(({ name, box }) => ({ name, ...box })),
    focus: (cells.find(({ look }) => look === "now") ?? cells.find(({ look }) => look === "read"))?.box,
    mustBeLegible: true,
    tables: [[cells.map(({ name }) => name), cells.map(({ text }) => text)]],
  };
}
