import { textWidth } from "../scene/scene.ts";
import type { Cell } from "./cells.ts";
import { Sheet } from "./sheet.ts";

export interface RowItem extends Cell {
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

/** A sequence that grows and shrinks, as a row of cells. */
export function row(items: readonly RowItem[], { name, capacity, characters, groupedBy }: RowOptions): Sheet {
  const left = Math.max(textWidth(name, FONT), textWidth(groupedBy ?? "", FONT)) + 10;
  const pitch = characters * textWidth("0", FONT) + 14;
  const hidden = items.length > capacity ? items.length - capacity + 1 : 0;
  const shown: readonly RowItem[] = hidden
    ? [...items.slice(0, capacity - 1), { text: `+${hidden}`, look: "blank" }]
    : items;
  const sheet = new Sheet(left + capacity * pitch, HEIGHT + (groupedBy ? BRACKET : 0));
  sheet.text(0, HEIGHT / 2, name, "muted", { align: "left" });
  for (let index = 0; index < capacity; index++) {
    const box = { x: left + index * pitch, y: 1, width: pitch - 3, height: HEIGHT - 2 };
    sheet.cell(index, box, shown[index] ?? { text: "", look: "blank" });
  }
  if (groupedBy) sheet.text(0, HEIGHT + 18, groupedBy, "muted", { align: "left" });
  for (const [from, { group }] of groupedBy ? shown.entries() : []) {
    if (group === undefined || shown[from - 1]?.group === group) continue;
    let to = from;
    while (shown[to]?.group === group) to++;
    const [start, end] = [left + from * pitch + 2, left + to * pitch - 5];
    sheet.line(`M${start} ${HEIGHT + 2}v5H${end}v-5`, "ink", 1.5);
    sheet.text((start + end) / 2, HEIGHT + 18, group);
  }
  sheet.tables = items.length > 0 ? [[[name, ...items.map((item) => item.text)]]] : [];
  return sheet;
}
