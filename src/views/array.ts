import { type Box, type Mark, type Scene, type Target, type Tone, textWidth } from "../scene/scene.ts";
import { cellMarks, LOOKS, type Look } from "./cells.ts";
import type { Pointer } from "./grid.ts";

export interface ArrayItem {
  readonly text: string;
  readonly look: Look;
  /** Keeps its marks the same from step to step when it changes place. */
  readonly id?: string;
  readonly click?: Pick<Target, "label" | "action">;
}

/** A bracket under the items from `from` up to, but not including, `to`. */
export interface Span {
  readonly from: number;
  readonly to: number;
  /** Code or a value, such as `best = 7`. */
  readonly label: string;
  /** The label is words in the reader's language instead. */
  readonly prose?: boolean;
  readonly tone?: Tone;
  /** Shows an empty span as a tick between two items. By default it is left out. */
  readonly showEmpty?: boolean;
}

export interface ArrayOptions {
  /** The variable's name, shown before it. */
  readonly name?: string;
  /** The least room before the first item. Rows with the same `indent` and `characters` line up. */
  readonly indent?: number;
  /** `false` leaves out the indexes, for a row that lines up with another. */
  readonly indexes?: boolean;
  /** The longest text that an item has in the whole run. By default, the longest now. */
  readonly characters?: number;
  /** Pass it at every step, even empty, since it takes room. A pointer may be one past either end. */
  readonly pointers?: readonly Pointer[];
  /** One row each. Pass as many at every step, with `undefined` for one that is not there. */
  readonly spans?: readonly (Span | undefined)[];
}

const FONT = 15;
const SMALL_FONT = 14;
const GAP = 3;
const ROW = { cell: 34, index: 18, pointer: 24, span: 28 };
const TALLEST_BAR = 120;

/** The centres of labels that are in order, moved apart so that they neither touch nor leave `width`. */
function parted(centres: readonly number[], widths: readonly number[], width: number): number[] {
  const pushedRight = (wanted: readonly number[], sizes: readonly number[]) => {
    let reached = 0;
    return sizes.map((size, at) => {
      reached = Math.max(reached, (wanted[at] as number) - size / 2) + size;
      return reached - size / 2;
    });
  };
  const mirrored = (places: readonly number[]) => places.map((x) => width - x).reverse();
  const pushedLeft = (wanted: readonly number[]) =>
    mirrored(pushedRight(mirrored(wanted), [...widths].reverse()));
  const [right, left] = [pushedRight(centres, widths), pushedLeft(centres)];
  const halfway = right.map((x, at) => (x + (left[at] as number)) / 2);
  return pushedLeft(pushedRight(halfway, widths));
}

function pointerMarks(
  pointers: readonly Pointer[],
  centreOf: (index: number) => number,
  y: number,
  width: number,
): Mark[] {
  const places = [...new Set(pointers.map(({ index }) => index))].sort((a, b) => a - b);
  const texts = places.map((place) =>
    pointers.flatMap(({ name, index }) => (index === place ? name : [])).join(","),
  );
  const size = Math.min(SMALL_FONT, width / textWidth(`${texts.join(" ")} `, 1));
  const widths = texts.map((text) => textWidth(`${text} `, size));
  return parted(places.map(centreOf), widths, width).flatMap((x, at): Mark[] => {
    const text = texts[at] as string;
    return [
      { shape: "path", path: `M${centreOf(places[at] as number)} ${y}l5 7h-10z`, fill: "now" },
      { shape: "text", id: `pointer:${text}`, x, y: y + 15, text, size, fill: "nowInk", bold: true },
    ];
  });
}

function spanMarks(
  { label, prose = false, tone = "ink" }: Span,
  from: number,
  to: number,
  y: number,
  width: number,
): Mark[] {
  const size = Math.min(SMALL_FONT, width / textWidth(label, 1));
  const half = textWidth(label, size) / 2;
  const path = from < to ? `M${from} ${y + 1}v6H${to}v-6` : `M${(from + to) / 2} ${y}v9`;
  const x = Math.max(half, Math.min(width - half, (from + to) / 2));
  return [
    { shape: "path", path, stroke: tone, strokeWidth: 2 },
    { shape: "text", x, y: y + 18, text: label, size, fill: tone, prose },
  ];
}

/** Items in a line, over their indexes, pointers and spans. Each is a spot, named by its index. */
function indexed<Item extends ArrayItem>(
  items: readonly Item[],
  {
    name = "",
    indent = 0,
    indexes = true,
    characters = Math.max(1, ...items.map(({ text }) => text.length)),
    pointers,
    spans = [],
  }: ArrayOptions,
  height: number,
  draw: (item: Item, id: string, box: Box) => Mark[],
): Scene {
  const pitch = Math.max(36, characters * textWidth("0", FONT) + 12);
  const margin = pointers ? pitch : 4;
  const left = Math.max(indent, margin, name ? textWidth(name, FONT) + 10 : 0);
  const width = Math.max(120, left + Math.max(1, items.length) * pitch + margin);
  const boxOf = (index: number): Box => ({ x: left + index * pitch, y: 1, width: pitch - GAP, height });
  const centreOf = (index: number) => boxOf(index).x + (pitch - GAP) / 2;
  const under = height + 2 + (indexes ? ROW.index : 0);
  const spansTop = under + (pointers ? ROW.pointer : 0);
  const inReach = (pointers ?? []).filter(({ index }) => index >= -1 && index <= items.length);
  const none = { shape: "rect", ...boxOf(0), radius: 6, stroke: "shade", dashed: true } as const;
  const marks: Mark[] = [
    ...(items.length > 0 ? [] : [none]),
    ...items.flatMap((item, index) => draw(item, item.id ?? `item${index}`, boxOf(index))),
    ...(indexes ? items : []).map(
      (_, index): Mark => ({
        shape: "text",
        x: centreOf(index),
        y: under - 9,
        text: `${index}`,
        size: SMALL_FONT,
        fill: "muted",
      }),
    ),
    { shape: "text", x: left - 10, y: height - 16, text: name, size: FONT, align: "right", fill: "muted" },
    ...pointerMarks(inReach, centreOf, under, width),
    ...spans.flatMap((span, row) =>
      span && span.from >= 0 && span.to - span.from >= (span.showEmpty ? 0 : 1) && span.to <= items.length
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
  const draw = ({ text, look }: ArrayItem, id: string, box: Box) => cellMarks(id, box, text, look, FONT);
  return { ...indexed(items, options, ROW.cell, draw), mustBeLegible: true };
}

export interface Bar extends Omit<ArrayItem, "text"> {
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

const LABEL_INKS: Partial<Record<Look, Tone>> = {
  now: "nowInk",
  read: "readInk",
  bad: "bad",
  blank: "muted",
};

/** `axis` and `end` are the heights at which it starts and ends. */
function barMarks(
  { value, look, tint }: Bar,
  id: string,
  { x, width }: Box,
  axis: number,
  end: number,
): Mark[] {
  const base: Mark = { shape: "path", path: `M${x - GAP / 2} ${axis}h${width + GAP}`, stroke: "muted" };
  if (!Number.isFinite(value)) return [base];
  const height = Math.max(2, Math.abs(end - axis));
  const y = value < 0 ? axis : axis - height;
  const { fill, stroke = look === "now" ? fill : "muted" } = LOOKS[look];
  const paint = { fill: (look === "plain" && tint) || fill, stroke, dashed: look === "blank" };
  const label = { x: x + width / 2, y: value < 0 ? y + height + 11 : y - 11, text: `${value}`, size: FONT };
  const ink = {
    fill: LABEL_INKS[look] ?? "ink",
    stroke: "card",
    bold: look === "now" || look === "bad",
  } as const;
  return [
    base,
    { shape: "rect", id, x, y, width, height, radius: 3, ...paint },
    { shape: "text", id: `${id}:text`, ...label, ...ink },
  ];
}

/** Numbers as bars, which hang below the axis where negative. */
export function bars(
  items: readonly Bar[],
  { scale, tallest = TALLEST_BAR, chain = [], aside, ...options }: BarOptions,
): Scene {
  const shown = scale.filter(Number.isFinite);
  const [lowest, highest] = [Math.min(0, ...shown), Math.max(1, ...shown)];
  const yOf = (value: number) =>
    22 + ((highest - Math.max(lowest, Math.min(highest, value))) * tallest) / (highest - lowest);
  const draw = (bar: Bar, id: string, box: Box) => barMarks(bar, id, box, yOf(0), yOf(bar.value));
  const characters = Math.max(1, ...shown.map((value) => `${value}`.length));
  const labelled = items.map((bar) => ({ ...bar, text: Number.isFinite(bar.value) ? `${bar.value}` : "" }));
  const height = 24 + tallest + (lowest < 0 ? 18 : 0);
  const scene = indexed(labelled, { characters, ...options }, height, draw);
  const [marks, boxes] = [[...scene.marks], scene.spots ?? []];
  let { width } = scene;

  const joints = chain.flatMap((index) => {
    const [box, value = Number.NaN] = [boxes[index], items[index]?.value];
    return box && Number.isFinite(value) ? { x: box.x + box.width / 2, y: yOf(value) } : [];
  });
  if (joints.length > 0) {
    const path = `M${joints.map(({ x, y }) => `${x} ${y}`).join("L")}`;
    marks.push({ shape: "path", path, stroke: "ink", strokeWidth: 2 });
    marks.push(...joints.map((joint): Mark => ({ shape: "circle", ...joint, radius: 3.5, fill: "ink" })));
  }
  const [first] = boxes;
  if (aside && first) {
    const room = Math.max(first.width + GAP, textWidth(aside.name, SMALL_FONT) + 4);
    const box = { ...first, x: width + (room - first.width) / 2 };
    const name = { x: width + room / 2, y: height + 11, text: aside.name, size: SMALL_FONT };
    marks.push(...draw(aside, "aside", box), { shape: "text", ...name, fill: "muted" });
    if (Number.isFinite(aside.value)) {
      const path = `M${first.x - 4} ${yOf(aside.value)}H${box.x}`;
      marks.push({ shape: "path", path, stroke: "now", strokeWidth: 1.5, dashed: true });
    }
    width += room;
  }
  // Labels come last, so that no line strikes them out.
  marks.sort((a, b) => Number(a.shape === "text") - Number(b.shape === "text"));
  return { ...scene, width, marks };
}
