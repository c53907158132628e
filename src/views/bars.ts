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

/** The items from `from` up to, but not including, `to`. One that is empty or out of range is left out. */
export interface Zone {
  readonly from: number;
  readonly to: number;
  readonly text: string;
  readonly fill: Tone;
}

/** A thin row of zones that lines up with the bars. Its note goes under the `aside`. */
export interface Strip {
  readonly zones: readonly Zone[];
  readonly note?: string;
}

export interface BarOptions extends ArrayOptions {
  /** All the values that the run will show. */
  readonly scale: readonly number[];
  /** The height from the lowest value to the highest. */
  readonly tallest?: number;
  /** The indexes of bars whose ends are joined by a line. */
  readonly chain?: readonly number[];
  /** A level arrow from the end of the bar `from`, leftwards to over the bar `to`, or past them all if that is −1. */
  readonly sight?: { readonly from: number; readonly to: number } | undefined;
  /** A variable's bar to the right of the rest, with a line across them at its height. Pass it at every step. */
  readonly aside?: Bar & { readonly name: string };
  /** Bands behind the bars, each with its text on top. Pass it at every step, even empty, since it takes room. */
  readonly zones?: readonly Zone[];
  /** Under everything else. Pass as many at every step. */
  readonly strips?: readonly Strip[];
  /** Bars whose slots are swapped slide past each other. */
  readonly slides?: boolean;
}

const TALLEST = 120;
const ROW = { zone: 20, strip: 24 };
const INKS: Partial<Record<Look, Tone>> = { now: "nowInk", read: "readInk", bad: "bad", blank: "muted" };

/** With the colour that lies behind its value. */
type PlacedBar = Bar & { readonly behind?: Tone | undefined };

/** The height of the middle of a bar's value. */
const labelLevel = (value: number, axis: number, end: number) =>
  value < 0 ? Math.max(axis + 2, end) + 11 : Math.min(axis - 2, end) - 11;

/** `axis` and `end` are the heights at which it starts and ends. */
function drawBar(
  sheet: Sheet,
  bar: PlacedBar,
  id: string,
  { x, width }: Box,
  axis: number,
  end: number,
): void {
  const { value, look, tint, slot, behind = "card" } = bar;
  sheet.line(`M${x - GAP / 2} ${axis}h${width + GAP}`, "muted");
  if (!Number.isFinite(value)) return;
  const height = Math.max(2, Math.abs(end - axis));
  const y = value < 0 ? axis : axis - height;
  const { fill, stroke = look === "now" ? fill : "muted" } = LOOKS[look];
  const paint = { stroke, dashed: look === "blank", ...placeOf(slot) };
  sheet.patch({ id, x, y, width, height, radius: 3 }, (look === "plain" && tint) || fill, paint);
  const style = { id: `${id}:text`, stroke: behind, bold: look === "now" || look === "bad" };
  sheet.text(x + width / 2, labelLevel(value, axis, end), value, INKS[look], style);
}

/** Where the item at an index began, found by undoing each step that wrote just two of the slots. */
function originOf(items: readonly Bar[], index: number): number {
  let origin = index;
  for (let step = items[origin]?.slot?.writtenAt; step !== undefined; ) {
    const then = step;
    const written = items.flatMap(({ slot }, at) => (slot?.asOf(then).writtenAt === then ? at : []));
    if (written.length === 2) origin = written.find((at) => at !== origin) ?? origin;
    step = items[origin]?.slot?.asOf(then - 1).writtenAt;
  }
  return origin;
}

/** Each zone that can be drawn, with its left edge and its width. */
function measured(zones: readonly Zone[], boxes: readonly Box[]) {
  return zones.flatMap((zone) => {
    const [first, last] = [boxes[zone.from], boxes[zone.to - 1]];
    if (!(first && last && zone.from < zone.to)) return [];
    return { ...zone, x: first.x - 1, width: last.x + last.width - first.x + 2 };
  });
}

function drawStrip(sheet: Sheet, { zones, note = "" }: Strip, boxes: readonly Box[]): void {
  const [y, height] = [sheet.height + 2, ROW.strip - 4];
  const whole = { from: 0, to: boxes.length, text: "", fill: "blank" } as const;
  for (const { x, width, text, fill } of measured([whole, ...zones], boxes)) {
    sheet.patch({ x, y, width, height, radius: 4 }, fill);
    if (text) sheet.text(x + width / 2, y + height / 2, text, "ink", { size: 14 });
  }
  if (note) sheet.text(sheet.width - 4, y + height / 2, note, "muted", { size: 14, align: "right" });
  sheet.height += ROW.strip;
}

/** Numbers as bars, which hang below the axis where negative. */
export function bars(items: readonly Bar[], barOptions: BarOptions): Sheet {
  const { scale, tallest = TALLEST, chain = [], strips = [], ...rest } = barOptions;
  const { sight, aside, zones, slides, ...options } = rest;
  const top = zones ? ROW.zone : 0;
  const shown = scale.filter(Number.isFinite);
  const [lowest, highest] = [Math.min(0, ...shown), Math.max(1, ...shown)];
  const yOf = (value: number) =>
    top + 22 + ((highest - Math.max(lowest, Math.min(highest, value))) * tallest) / (highest - lowest);
  const characters = Math.max(1, ...shown.map((value) => `${value}`.length));
  const labelled = items.map((bar) => ({ ...bar, text: Number.isFinite(bar.value) ? `${bar.value}` : "" }));
  const height = top + 24 + tallest + (lowest < 0 ? 18 : 0);
  const boxes: Box[] = [];
  const sheet = indexed(labelled, { characters, ...options }, height, (on, bar, index, box) => {
    boxes.push(box);
    on.place(index, box, bar);
    const behind = zones?.findLast(({ from, to }) => from <= index && index < to)?.fill;
    drawBar(
      on,
      { ...bar, behind },
      bar.id ?? `item${slides ? originOf(items, index) : index}`,
      box,
      yOf(0),
      yOf(bar.value),
    );
  });
  for (const { x, width, text, fill } of measured(zones ?? [], boxes)) {
    sheet.backdrop({ x, y: 1, width, height, radius: 4 }, fill);
    sheet.text(x + width / 2, 12, text, "ink", {
      size: Math.min(14, width / textWidth(text, 1)),
      bold: true,
    });
  }

  const joints = chain.flatMap((index) => {
    const [box, value = Number.NaN] = [boxes[index], items[index]?.value];
    return box && Number.isFinite(value) ? { x: box.x + box.width / 2, y: yOf(value) } : [];
  });
  sheet.line(joints, "ink", 2);
  for (const joint of joints) sheet.dot(joint, 3.5, "ink");
  const [eye, level] = sight ? [boxes[sight.from], items[sight.from]?.value] : [];
  if (sight && eye && level !== undefined && Number.isFinite(level)) {
    const [seen, y] = [boxes[sight.to], yOf(level)];
    sheet.arrow({ x: eye.x + eye.width / 2, y }, { x: seen ? seen.x + seen.width - 10 : 2, y }, "nowInk");
  }
  const [first] = boxes;
  if (aside && first) {
    const room = Math.max(first.width + GAP, textWidth(aside.name, 14) + 4);
    const box = { ...first, x: sheet.width + (room - first.width) / 2 };
    drawBar(sheet, aside, "aside", box, yOf(0), yOf(aside.value));
    sheet.text(sheet.width + room / 2, height + 11, aside.name, "muted", { size: 14 });
    if (Number.isFinite(aside.value)) {
      const y = yOf(aside.value);
      // The line breaks off for each value in its way.
      const gaps = labelled.map(({ value, text }, index) => {
        if (!text || Math.abs(labelLevel(value, yOf(0), yOf(value)) - y) > 9) return "";
        const { x, width } = boxes[index] as Box;
        const half = Math.min(width + GAP, textWidth(text, 15) + 6) / 2;
        return `H${x + width / 2 - half}M${x + width / 2 + half} ${y}`;
      });
      sheet.line(`M${first.x - 4} ${y}${gaps.join("")}H${box.x}`, "now", 1.5, true);
    }
    sheet.width += room;
  }
  for (const strip of strips) drawStrip(sheet, strip, boxes);
  return sheet.raiseText();
}
