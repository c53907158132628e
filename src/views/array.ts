import { type Box, type Mark, type Scene, type Target, type Tone, textWidth } from "../scene/scene.ts";
import { cellMarks, LOOKS, type Look } from "./cells.ts";
import type { Pointer } from "./grid.ts";

export interface ArrayItem {
  readonly text: string;
  readonly look: Look;
  /** An item that keeps its id slides to its new place. */
  readonly id?: string;
  readonly click?: Pick<Target, "label" | "action">;
}

/** A bracket under the items from `from` up to, but not including, `to`. */
export interface Span {
  readonly from: number;
  readonly to: number;
  /** Code or a value, such as `best = 7`. */
  readonly label: string;
  readonly tone?: Tone;
}

export interface ArrayOptions {
  /** The variable's name, shown before it. */
  readonly name?: string;
  /** The longest text that an item has in the whole run. By default, the longest now. */
  readonly characters?: number;
  /** Pass it at every step, even empty, since it takes room. A pointer may be one past either end. */
  readonly pointers?: readonly Pointer[];
  /** One row each. Pass as many at every step, with `undefined` for one that is not there. */
  readonly spans?: readonly (Span | undefined)[];
}

const FONT = 15;
const GAP = 3;
const ROW = { cell: 34, index: 18, pointer: 24, span: 28 };
const TALLEST_BAR = 120;

function pointerMarks(pointers: readonly Pointer[], centreOf: (index: number) => number, y: number): Mark[] {
  const places = [...new Set(pointers.map(({ index }) => index))];
  return places.flatMap((place): Mark[] => {
    const names = pointers.filter(({ index }) => index === place).map(({ name }) => name);
    const [x, text] = [centreOf(place), names.join(",")];
    const size = Math.min(14, 64 / textWidth(text, 1));
    return [
      { shape: "path", path: `M${x} ${y}l5 7h-10z`, fill: "now" },
      { shape: "text", id: `pointer:${text}`, x, y: y + 15, text, size, fill: "nowInk", bold: true },
    ];
  });
}

function spanMarks(
  { label, tone = "ink" }: Span,
  from: number,
  to: number,
  y: number,
  width: number,
): Mark[] {
  const half = textWidth(label, 14) / 2;
  const x = Math.max(half, Math.min(width - half, (from + to) / 2));
  return [
    { shape: "path", path: `M${from} ${y + 1}v6H${to}v-6`, stroke: tone, strokeWidth: 2 },
    { shape: "text", x, y: y + 18, text: label, size: 14, fill: tone },
  ];
}

/** Items in a line, over their indexes, pointers and spans. Each is a spot, named by its index. */
function indexed<Item extends ArrayItem>(
  items: readonly Item[],
  {
    name = "",
    characters = Math.max(1, ...items.map(({ text }) => text.length)),
    pointers,
    spans = [],
  }: ArrayOptions,
  height: number,
  draw: (item: Item, id: string, box: Box) => Mark[],
): Scene {
  const pitch = Math.max(36, characters * textWidth("0", FONT) + 12);
  const margin = pointers ? pitch : 4;
  const left = Math.max(margin, name ? textWidth(name, FONT) + 10 : 0);
  const width = Math.max(120, left + Math.max(1, items.length) * pitch + margin);
  const boxOf = (index: number): Box => ({ x: left + index * pitch, y: 1, width: pitch - GAP, height });
  const centreOf = (index: number) => boxOf(index).x + (pitch - GAP) / 2;
  const under = height + 2 + ROW.index;
  const spansTop = under + (pointers ? ROW.pointer : 0);
  const inReach = (pointers ?? []).filter(({ index }) => index >= -1 && index <= items.length);
  const none = { shape: "rect", ...boxOf(0), radius: 6, stroke: "shade", dashed: true } as const;
  const marks: Mark[] = [
    ...(items.length > 0 ? [] : [none]),
    ...items.flatMap((item, index): Mark[] => [
      ...draw(item, item.id ?? `item${index}`, boxOf(index)),
      { shape: "text", x: centreOf(index), y: under - 9, text: `${index}`, size: 12, fill: "muted" },
    ]),
    { shape: "text", x: left - 10, y: height - 16, text: name, size: FONT, align: "right", fill: "muted" },
    ...pointerMarks(inReach, centreOf, under),
    ...spans.flatMap((span, row) =>
      span && span.from >= 0 && span.from < span.to && span.to <= items.length
        ? spanMarks(
            span,
            boxOf(span.from).x + 1,
            boxOf(span.to).x - GAP - 1,
            spansTop + row * ROW.span,
            width,
          )
        : [],
    ),
  ];
  const active = items.findIndex(({ look }) => look === "now" || look === "bad");
  return {
    width,
    height: spansTop + spans.length * ROW.span,
    marks,
    targets: items.flatMap(({ click }, index) => (click ? [{ ...boxOf(index), ...click }] : [])),
    spots: items.map((_, index) => ({ name: `${index}`, ...boxOf(index) })),
    focus: active >= 0 ? boxOf(active) : inReach[0] && boxOf(inReach[0].index),
    tables: items.length > 0 ? [[[name, ...items.map(({ text }) => text)]]] : [],
  };
}

/** A sequence of fixed length, as cells. */
export function array(items: readonly ArrayItem[], options: ArrayOptions = {}): Scene {
  return indexed(items, options, ROW.cell, ({ text, look }, id, box) => cellMarks(id, box, text, look, FONT));
}

export interface Bar extends Omit<ArrayItem, "text"> {
  /** NaN leaves a gap. */
  readonly value: number;
}

/** Numbers as bars, which hang below the axis where negative. `scale` holds all the values that the run will show. */
export function bars(
  items: readonly Bar[],
  { scale, ...options }: ArrayOptions & { readonly scale: readonly number[] },
): Scene {
  const [lowest, highest] = [Math.min(0, ...scale), Math.max(1, ...scale)];
  const unit = TALLEST_BAR / (highest - lowest);
  const axis = 22 + highest * unit;
  const characters = Math.max(1, ...scale.map((value) => `${value}`.length));
  const labelled = items.map((item) => ({
    ...item,
    text: Number.isFinite(item.value) ? `${item.value}` : "",
  }));
  const height = 24 + TALLEST_BAR + (lowest < 0 ? 18 : 0);
  return indexed(labelled, { characters, ...options }, height, ({ value, text, look }, id, { x, width }) => {
    const base: Mark = { shape: "path", path: `M${x - GAP / 2} ${axis}h${width + GAP}`, stroke: "muted" };
    if (!text) return [base];
    const length = Math.max(2, Math.abs(Math.max(lowest, Math.min(highest, value))) * unit);
    const y = value < 0 ? axis : axis - length;
    const { fill, stroke = look === "now" ? fill : look === "plain" ? "muted" : "shade" } = LOOKS[look];
    const ink =
      ({ now: "nowInk", read: "readInk", bad: "bad", blank: "muted" } as const)[look as "now"] ?? "ink";
    const label = { x: x + width / 2, y: value < 0 ? y + length + 10 : y - 10, text, size: FONT, fill: ink };
    return [
      base,
      { shape: "rect", id, x, y, width, height: length, radius: 3, fill, stroke, dashed: look === "blank" },
      { shape: "text", id: `${id}:text`, ...label, bold: look === "now" || look === "bad" },
    ];
  });
}
