// The subsets that cells stand for, drawn under the table so that a unit of weight is one column.
import { cellMarks, type Look, type Mark, type Scene, textWidth } from "gaam";

export interface Block {
  readonly number: number;
  readonly from: number;
  readonly weight: number;
  readonly look: Look;
}

export interface Bag {
  readonly name: string;
  /** Its value, or the sum that gives it. */
  readonly worth: string;
  readonly from: number;
  readonly to: number;
  readonly blocks: readonly Block[];
  readonly isBetter?: boolean;
}

export interface Ruler {
  readonly width: number;
  /** The middle of column 0. */
  readonly zero: number;
  readonly pitch: number;
}

const HEIGHT = 36;
const NAME = 64;

function bagMarks(bag: Bag, y: number, { width, zero, pitch }: Ruler): Mark[] {
  const xOf = (weight: number) => Math.max(zero, Math.min(width - 1, zero + weight * pitch));
  const { name, worth, isBetter = false } = bag;
  const label = { shape: "text", y: y + 15, bold: isBetter, fill: isBetter ? "nowInk" : "ink" } as const;
  const size = Math.min(15, (zero - NAME - 10) / textWidth(worth || "0", 1));
  const blocks = bag.blocks.flatMap(({ number, from, weight, look }) => {
    const box = { x: xOf(from) + 3, y: y + 3, width: xOf(from + weight) - xOf(from) - 6, height: 24 };
    return box.width > 10 ? cellMarks(`${y}:${number}`, box, `#${number}`, look, 14) : [];
  });
  const outline = { x: xOf(bag.from), y, width: Math.max(2, xOf(bag.to) - xOf(bag.from)), height: 30 };
  return [
    { ...label, x: NAME / 2, text: name, size: 14, prose: true },
    { ...label, x: zero - 8, text: worth, size, align: "right" },
    ...blocks,
    {
      shape: "rect",
      ...outline,
      radius: 8,
      stroke: isBetter ? "now" : "muted",
      strokeWidth: isBetter ? 2.5 : 1.25,
    },
  ];
}

/** There is always room for two. */
export function bags(shown: readonly Bag[], ruler: Ruler): Scene {
  const marks = shown.flatMap((bag, at) => bagMarks(bag, 2 + at * HEIGHT, ruler));
  const lines = shown.map(({ name, worth, blocks }) => [
    name,
    worth,
    blocks.map(({ number }) => `#${number}`).join(" "),
  ]);
  return { width: ruler.width, height: 2 * HEIGHT, marks, tables: lines.length > 0 ? [lines] : [] };
}
