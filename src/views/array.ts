import { type Box, type Tone, textWidth } from "../scene/scene.ts";
import type { Cell } from "./cells.ts";
import type { Pointer } from "./grid.ts";
import { Sheet } from "./sheet.ts";

export type ArrayItem = Cell;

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
  /** From one item to the next, in place of what `characters` needs. */
  readonly pitch?: number;
  /** Pass it at every step, even empty, since it takes room. A pointer may be one past either end. */
  readonly pointers?: readonly (Pointer | false)[];
  /** The room at each end. By default, an item's if there are pointers. */
  readonly margin?: number;
  /** One row each. Pass as many at every step, with `undefined` for one that is not there. */
  readonly spans?: readonly (Span | undefined)[];
  /** The name of an item's spot, or nothing for none. By default, its index. */
  readonly spot?: (index: number) => string | undefined;
}

const FONT = 15;
const SMALL_FONT = 14;
export const GAP = 3;
const ROW = { cell: 34, index: 18, pointer: 24, span: 28 };

export const pitchFor = (characters: number): number => Math.max(36, characters * textWidth("0", FONT) + 12);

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

function drawPointers(sheet: Sheet, pointers: readonly Pointer[], xOf: (index: number) => number, y: number) {
  const places = [...new Set(pointers.map(({ index }) => index))].sort((a, b) => a - b);
  const groups = places.map((place) => pointers.filter(({ index }) => index === place));
  const texts = groups.map((group) => group.map(({ name }) => name).join(","));
  const size = Math.min(SMALL_FONT, sheet.width / textWidth(`${texts.join(" ")} `, 1));
  const widths = texts.map((text) => textWidth(`${text} `, size));
  for (const [at, x] of parted(places.map(xOf), widths, sheet.width).entries()) {
    const [text = "", tone] = [texts[at], groups[at]?.findLast((pointer) => pointer.tone)?.tone];
    sheet.shape(`M${xOf(places[at] as number)} ${y}l5 7h-10z`, { fill: tone ?? "now" });
    sheet.text(x, y + 15, text, tone ?? "nowInk", { id: `pointer:${text}`, size, bold: true });
  }
}

/** A bracket from one x to another, over its label. */
export function drawSpan(
  sheet: Sheet,
  { from, to, label, prose = false, tone = "ink" }: Span,
  y: number,
): void {
  const size = Math.min(SMALL_FONT, sheet.width / textWidth(label, 1));
  const half = textWidth(label, size) / 2;
  sheet.line(from < to ? `M${from} ${y + 1}v6H${to}v-6` : `M${(from + to) / 2} ${y}v9`, tone, 2);
  const x = Math.max(half, Math.min(sheet.width - half, (from + to) / 2));
  sheet.text(x, y + 18, label, tone, { size, prose });
}

/** Items in a line, over their indexes, pointers and spans. */
export function indexed<Item extends Cell>(
  items: readonly Item[],
  options: ArrayOptions,
  height: number,
  draw: (sheet: Sheet, item: Item, index: number, box: Box) => void,
): Sheet {
  const { name = "", indent = 0, indexes = true, pointers, spans = [], spot = String } = options;
  const { characters = Math.max(1, ...items.map(({ text }) => text.length)) } = options;
  const { pitch = pitchFor(characters), margin = pointers ? pitch : 4 } = options;
  const left = Math.max(indent, margin, name ? textWidth(name, FONT) + 10 : 0);
  const boxOf = (index: number): Box => ({ x: left + index * pitch, y: 1, width: pitch - GAP, height });
  const xOf = (index: number) => boxOf(index).x + (pitch - GAP) / 2;
  const under = height + 2 + (indexes ? ROW.index : 0);
  const spansTop = under + (pointers ? ROW.pointer : 0);
  const width = Math.max(120, left + Math.max(1, items.length) * pitch + margin);
  const sheet = new Sheet(width, spansTop + spans.length * ROW.span);
  if (items.length === 0) sheet.outline(boxOf(0), "shade", 1, true);
  for (const [index, item] of items.entries())
    draw(sheet, { name: spot(index), ...item }, index, boxOf(index));
  for (const index of indexes ? items.keys() : [])
    sheet.text(xOf(index), under - 9, index, "muted", { size: SMALL_FONT });
  sheet.text(left - 10, height - 16, name, "muted", { align: "right" });
  const inReach = (pointers ?? []).flatMap((each) =>
    each && each.index >= -1 && each.index <= items.length ? each : [],
  );
  drawPointers(sheet, inReach, xOf, under);
  for (const [row, span] of spans.entries()) {
    if (!(span && span.from >= 0 && span.to - span.from >= (span.showEmpty ? 0 : 1))) continue;
    const ends = { from: boxOf(span.from).x + 1, to: boxOf(span.to).x - GAP - 1 };
    if (span.to <= items.length) drawSpan(sheet, { ...span, ...ends }, spansTop + row * ROW.span);
  }
  sheet.focus ??= inReach[0] && boxOf(inReach[0].index);
  sheet.tables = items.length > 0 ? [[[name, ...items.map(({ text }) => text)]]] : [];
  return sheet;
}

/** A sequence of fixed length, as cells. Their boxes go by index. */
export function array(items: readonly ArrayItem[], options: ArrayOptions = {}): Sheet {
  const sheet = indexed(items, options, ROW.cell, (on, item, index, box) => on.cell(index, box, item));
  sheet.mustBeLegible = true;
  return sheet;
}
