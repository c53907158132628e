import { type Mark, type Scene, textWidth } from "../scene/scene.ts";
import { cellMarks, type Look } from "./cells.ts";

export interface RowItem {
  readonly text: string;
  readonly look: Look;
  /** An item that keeps its id slides to its new place. */
  readonly id?: string;
  /** Neighbours with the same one share a bracket, which it labels. */
  readonly group?: string;
}

export interface RowOptions {
  /** The variable's name, shown before it. */
  readonly name: string;
  /** The picture keeps room for this many items; any more are counted. */
  readonly capacity: number;
  /** The longest text that an item can have, in characters. */
  readonly characters: number;
  /** What the items' groups are. It makes room for their brackets. */
  readonly groupedBy?: string;
}

const FONT = 15;
const HEIGHT = 32;
const BRACKET = 28;

function bracketMarks(items: readonly RowItem[], left: number, pitch: number): Mark[] {
  return items.flatMap(({ group }, from): Mark[] => {
    if (group === undefined || items[from - 1]?.group === group) return [];
    let to = from;
    while (items[to]?.group === group) to++;
    const [start, end] = [left + from * pitch + 2, left + to * pitch - 5];
    return [
      { shape: "path", path: `M${start} ${HEIGHT + 2}v5H${end}v-5`, stroke: "ink", strokeWidth: 1.5 },
      { shape: "text", x: (start + end) / 2, y: HEIGHT + 18, text: group, size: FONT, fill: "ink" },
    ];
  });
}

/** A sequence, as a row of cells. */
export function row(items: readonly RowItem[], { name, capacity, characters, groupedBy }: RowOptions): Scene {
  const left = Math.max(textWidth(name, FONT), textWidth(groupedBy ?? "", FONT)) + 10;
  const pitch = characters * textWidth("0", FONT) + 14;
  const hidden = items.length > capacity ? items.length - capacity + 1 : 0;
  const shown: readonly RowItem[] = hidden
    ? [...items.slice(0, capacity - 1), { text: `+${hidden}`, look: "blank" }]
    : items;
  const marks: Mark[] = [
    { shape: "text", x: 0, y: HEIGHT / 2, text: name, size: FONT, align: "left", fill: "muted" },
  ];
  for (let index = 0; index < capacity; index++) {
    const { text = "", look = "blank", id = `item${index}` } = shown[index] ?? {};
    const box = { x: left + index * pitch, y: 1, width: pitch - 3, height: HEIGHT - 2 };
    marks.push(...cellMarks(id, box, text, look, FONT));
  }
  if (groupedBy)
    marks.push(
      { shape: "text", x: 0, y: HEIGHT + 18, text: groupedBy, size: FONT, align: "left", fill: "muted" },
      ...bracketMarks(shown, left, pitch),
    );
  const tables = items.length > 0 ? [[[name, ...items.map((item) => item.text)]]] : [];
  return { width: left + capacity * pitch, height: HEIGHT + (groupedBy ? BRACKET : 0), marks, tables };
}
