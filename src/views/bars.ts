import { type Box, type Tone, textWidth } from "../scene/scene.ts";
import { type ArrayOptions, GAP, indexed } from "./array.ts";
import { type Cell, LOOKS, type Look, placeOf } from "./cells.ts";
import type { Sheet } from "./sheet.ts";

export interface Bar extends Pick<Cell, "look" | "id" | "slot" | "name" | "click"> {
  /** NaN leaves a gap. */
  readonly value: number;
  /** Takes the place of a `plain` bar's colour. */
  readonly tint?: Tone | undefined;
}

export interface BarOptions extends ArrayOptions {
  /** All the values that the run will show. */
  readonly scale: readonly number[];
  /** The height from the lowest value to the highest. */
  readonly tallest?: number;
  /** The indexes of bars whose ends are joined by a line. */
  readonly chain?: readonly number[];
  /** A variable's bar to the right of the rest, with a line across them at its height. Pass it at every step. */
  readonly aside?: Bar & { readonly name: string };
}

const TALLEST = 120;
const INKS: Partial<Record<Look, Tone>> = { now: "nowInk", read: "readInk", bad: "bad", blank: "muted" };

/** `axis` and `end` are the heights at which it starts and ends. */
function drawBar(sheet: Sheet, bar: Bar, id: string, { x, width }: Box, axis: number, end: number): void {
  const { value, look, tint, slot } = bar;
  sheet.line(`M${x - GAP / 2} ${axis}h${width + GAP}`, "muted");
  if (!Number.isFinite(value)) return;
  const height = Math.max(2, Math.abs(end - axis));
  const y = value < 0 ? axis : axis - height;
  const { fill, stroke = look === "now" ? fill : "muted" } = LOOKS[look];
  const paint = { stroke, dashed: look === "blank", ...placeOf(slot) };
  sheet.patch({ id, x, y, width, height, radius: 3 }, (look === "plain" && tint) || fill, paint);
  const style = { id: `${id}:text`, stroke: "card", bold: look === "now" || look === "bad" } as const;
  sheet.text(x + width / 2, value < 0 ? y + height + 11 : y - 11, value, INKS[look], style);
}

/** Numbers as bars, which hang below the axis where negative. */
export function bars(items: readonly Bar[], barOptions: BarOptions): Sheet {
  const { scale, tallest = TALLEST, chain = [], aside, ...options } = barOptions;
  const shown = scale.filter(Number.isFinite);
  const [lowest, highest] = [Math.min(0, ...shown), Math.max(1, ...shown)];
  const yOf = (value: number) =>
    22 + ((highest - Math.max(lowest, Math.min(highest, value))) * tallest) / (highest - lowest);
  const characters = Math.max(1, ...shown.map((value) => `${value}`.length));
  const labelled = items.map((bar) => ({ ...bar, text: Number.isFinite(bar.value) ? `${bar.value}` : "" }));
  const height = 24 + tallest + (lowest < 0 ? 18 : 0);
  const boxes: Box[] = [];
  const sheet = indexed(labelled, { characters, ...options }, height, (on, bar, index, box) => {
    boxes.push(box);
    on.place(index, box, bar);
    drawBar(on, bar, bar.id ?? `item${index}`, box, yOf(0), yOf(bar.value));
  });

  const joints = chain.flatMap((index) => {
    const [box, value = Number.NaN] = [boxes[index], items[index]?.value];
    return box && Number.isFinite(value) ? { x: box.x + box.width / 2, y: yOf(value) } : [];
  });
  sheet.line(joints, "ink", 2);
  for (const joint of joints) sheet.dot(joint, 3.5, "ink");
  const [first] = boxes;
  if (aside && first) {
    const room = Math.max(first.width + GAP, textWidth(aside.name, 14) + 4);
    const box = { ...first, x: sheet.width + (room - first.width) / 2 };
    drawBar(sheet, aside, "aside", box, yOf(0), yOf(aside.value));
    sheet.text(sheet.width + room / 2, height + 11, aside.name, "muted", { size: 14 });
    if (Number.isFinite(aside.value))
      sheet.line(`M${first.x - 4} ${yOf(aside.value)}H${box.x}`, "now", 1.5, true);
    sheet.width += room;
  }
  return sheet.raiseText();
}
