import { type Mark, type Scene, textWidth } from "../scene/scene.ts";
import { cellMarks, type Look } from "./cells.ts";

export interface RowItem {
  readonly text: string;
  readonly look: Look;
}

export interface RowOptions {
  /** The variable's name, shown before it. */
  readonly name: string;
  /** The picture keeps room for this many items; any more are counted. */
  readonly capacity: number;
  /** The longest text that an item can have, in characters. */
  readonly characters: number;
}

const FONT = 15;
const HEIGHT = 32;

/** A sequence, as a row of cells. */
export function row(items: readonly RowItem[], { name, capacity, characters }: RowOptions): Scene {
  const left = textWidth(name, FONT) + 10;
  const pitch = characters * textWidth("0", FONT) + 14;
  const hidden = items.length > capacity ? items.length - capacity + 1 : 0;
  const shown = hidden
    ? [...items.slice(0, capacity - 1), { text: `+${hidden}`, look: "blank" } as const]
    : items;
  const marks: Mark[] = [
    { shape: "text", x: 0, y: HEIGHT / 2, text: name, size: FONT, align: "left", fill: "muted" },
  ];
  for (let index = 0; index < capacity; index++) {
    const { text = "", look = "blank" } = shown[index] ?? {};
    const box = { x: left + index * pitch, y: 1, width: pitch - 3, height: HEIGHT - 2 };
    marks.push(...cellMarks(`item${index}`, box, text, look, FONT));
  }
  const tables = items.length > 0 ? [[[name, ...items.map((item) => item.text)]]] : [];
  return { width: left + capacity * pitch, height: HEIGHT, marks, tables };
}
