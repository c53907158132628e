// A sequence as cells or bars, and a map or a set as a table: items side by side, wrapped into rows.
import { type Box, type Mark, type Scene, textWidth } from "../scene/scene.ts";
import { cellMarks, LOOKS, placeOf } from "../views/cells.ts";
import { FONT, type Pointer } from "../views/grid.ts";
import { lastTouched, type Profile, windowStart } from "./profile.ts";
import type { Scope } from "./scope.ts";
import { pointersAt } from "./subscripts.ts";
import type { Surroundings, Tile } from "./tile.ts";
import { type CellValue, cellOf, cellsOf, labelOf, lengthOf, nameLabel } from "./values.ts";

const WIDTH = 480;
const MOST_ROWS = 3;
const MOST_BARS = 48;
const HEIGHT = { label: 17, cell: 34, pointer: 20, bar: 130 };
/** A longer map is not searched for the entry that changed. */
const SEARCHED_ENTRIES = 5000;

const small = (x: number, y: number, text: string, room: number): Mark => {
  return { shape: "text", x, y, text, size: Math.min(12, room / textWidth(text, 1)), fill: "muted" };
};

function pointerMarks(pointers: readonly Pointer[], index: number, x: number, y: number): Mark[] {
  const text = pointers
    .flatMap((pointer) => (pointer.index === index ? [nameLabel(pointer.name)] : []))
    .join(",");
  if (!text) return [];
  return [
    { shape: "path", path: `M${x} ${y + 1}l4 5h-8z`, fill: "nowInk" },
    { shape: "text", x, y: y + 13, text, size: 13, fill: "nowInk", bold: true },
  ];
}

/** How many items to a row, and how many rows. */
function shapeFor(count: number, pitch: number): [number, number] {
  const most = Math.max(2, Math.floor(WIDTH / pitch));
  const rows = Math.max(1, Math.min(MOST_ROWS, Math.ceil(count / most)));
  return [Math.max(1, Math.min(most, Math.ceil(count / rows))), rows];
}

function sceneOf(
  marks: Mark[],
  size: Omit<Box, "x" | "y">,
  drawn: readonly (CellValue & { box: Box })[],
  rows: string[][],
): Scene {
  const focus = (drawn.find(({ look }) => look === "now") ?? drawn.find(({ look }) => look === "read"))?.box;
  return { ...size, marks, focus, mustBeLegible: true, tables: drawn.length > 0 ? [rows] : [] };
}

/** The part of a sequence that is on show, and its pointers. */
function reader(profile: Profile, { subscripts }: Surroundings) {
  const indexes = subscripts.withBounds(subscripts.indexesOf(profile.candidate.spellings, 0));
  const read = (scope: Scope, count: number) => {
    const slot = scope.find(profile.name);
    const pointers = slot ? pointersAt(scope, indexes) : [];
    const length = Math.min(lengthOf(slot), Math.max(profile.length, count));
    const focus = slot && length > count ? (lastTouched(scope, slot.object) ?? pointers[0]?.index) : 0;
    const from = windowStart(focus, count, length);
    return { from, pointers, cells: cellsOf(slot, from, count) };
  };
  return { read, pointerRoom: indexes.length > 0 ? HEIGHT.pointer : 0 };
}

export function cellsTile(profile: Profile, surroundings: Surroundings): Tile {
  const pitch = Math.max(38, profile.widest(100) * textWidth("0", FONT) + 14);
  const [columns, rows] = shapeFor(profile.length, pitch);
  const { read, pointerRoom } = reader(profile, surroundings);
  const rowHeight = HEIGHT.label + HEIGHT.cell + pointerRoom + 2;
  const count = Math.min(columns * rows, Math.max(1, profile.length));
  return (scope) => {
    const { from, pointers, cells } = read(scope, count);
    const marks: Mark[] = [];
    const drawn: (CellValue & { box: Box })[] = [];
    for (let at = 0; at < count; at++) {
      const [cell, index] = [cells[at], from + at];
      const box = {
        x: (at % columns) * pitch,
        y: Math.floor(at / columns) * rowHeight + HEIGHT.label,
        width: pitch - 3,
        height: HEIGHT.cell,
      };
      const middle = box.x + box.width / 2;
      marks.push(...pointerMarks(pointers, index, middle, box.y + box.height));
      if (cell)
        marks.push(
          small(middle, box.y - 8, `${index}`, box.width),
          ...cellMarks(`${at}`, box, cell.text, cell.look, FONT, { slot: cell.slot }),
        );
      else marks.push({ shape: "rect", ...box, radius: 6, stroke: "line", dashed: true });
      if (cell) drawn.push({ ...cell, box });
    }
    const texts = [cells.map((_, at) => `${from + at}`), cells.map(({ text }) => text)];
    return sceneOf(marks, { width: columns * pitch, height: rows * rowHeight }, drawn, texts);
  };
}

export function barsTile(profile: Profile, surroundings: Surroundings): Tile {
  const count = Math.max(1, Math.min(MOST_BARS, profile.length));
  const pitch = Math.min(44, Math.max(14, WIDTH / count));
  const values = profile.looks
    .flatMap((look) => cellsOf(look, 0, 200))
    .map(({ number = 0 }) => number)
    .filter(Number.isFinite);
  const [least, most] = [Math.min(0, ...values), Math.max(1e-9, ...values)];
  const levelOf = (value: number) =>
    HEIGHT.label + (HEIGHT.bar * (most - Math.max(least, Math.min(most, value || 0)))) / (most - least);
  const { read, pointerRoom } = reader(profile, surroundings);
  const floor = HEIGHT.label + HEIGHT.bar + 3;
  return (scope) => {
    const { from, pointers, cells } = read(scope, count);
    const drawn = cells.map((cell, at) => {
      const [top, bottom] = [levelOf(cell.number ?? 0), levelOf(0)].sort((a, b) => a - b) as [number, number];
      return { ...cell, box: { x: at * pitch, y: top, width: pitch - 3, height: bottom - top + 3 } };
    });
    const marks = drawn.flatMap(({ text, look, box, slot }, at): Mark[] => {
      const [middle, isMarked] = [box.x + box.width / 2, look === "now" || look === "read"];
      const size = Math.min(FONT, (pitch - 1) / textWidth(text, 1));
      return [
        {
          shape: "rect",
          id: `${at}`,
          ...box,
          radius: 3,
          ...(isMarked ? LOOKS[look] : { fill: "done" }),
          ...placeOf(slot),
        },
        { shape: "text", x: middle, y: box.y - 9, text, size, bold: isMarked },
        small(middle, floor + 9, `${from + at}`, box.width),
        ...pointerMarks(pointers, from + at, middle, floor + HEIGHT.label),
      ];
    });
    return sceneOf(marks, { width: count * pitch, height: floor + HEIGHT.label + pointerRoom }, drawn, [
      cells.map(({ text }) => text),
    ]);
  };
}

export function tableTile(profile: Profile): Tile {
  const isMap = profile.fullest.kind === "map";
  const keyText = (key: unknown) => (typeof key === "object" ? labelOf(key as never) : "");
  const keys = profile.fullest.entries(100).map(({ key }) => keyText(key).length);
  const pitch = Math.max(38, Math.max(profile.widest(100), ...keys) * textWidth("0", FONT) + 14);
  const [columns, rows] = shapeFor(profile.length, pitch);
  const keyRoom = isMap ? 26 : 0;
  const rowHeight = keyRoom + HEIGHT.cell + 6;
  return (scope) => {
    const slot = scope.find(profile.name);
    const all = slot?.entries(slot.length > SEARCHED_ENTRIES ? columns * rows : undefined) ?? [];
    const latest = all.reduce(
      (best, { slot: item }, at) =>
        item.justRead || (!all[best]?.slot.justRead && item.write > (all[best]?.slot.write ?? -1))
          ? at
          : best,
      0,
    );
    const from = windowStart(latest, columns * rows, all.length);
    const drawn = all.slice(from, from + columns * rows).map(({ key, slot: item }, at) => {
      const box = {
        x: (at % columns) * pitch,
        y: Math.floor(at / columns) * rowHeight + keyRoom,
        width: pitch - 3,
        height: HEIGHT.cell,
      };
      return { ...cellOf(item), key: keyText(key), box };
    });
    const marks = drawn.flatMap(({ key, text, look, box, slot }, at): Mark[] => [
      ...(isMap
        ? cellMarks(`key${at}`, { ...box, y: box.y - keyRoom, height: keyRoom - 1 }, key, "done", 14)
        : []),
      ...cellMarks(`${at}`, box, text, look, FONT, { slot }),
    ]);
    if (drawn.length === 0)
      marks.push({
        shape: "rect",
        x: 0,
        y: 0,
        width: pitch - 3,
        height: keyRoom + HEIGHT.cell,
        radius: 6,
        stroke: "line",
        dashed: true,
      });
    const texts = [...(isMap ? [drawn.map(({ key }) => key)] : []), drawn.map(({ text }) => text)];
    return sceneOf(marks, { width: columns * pitch, height: rows * rowHeight }, drawn, texts);
  };
}
