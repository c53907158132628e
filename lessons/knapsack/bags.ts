// The subsets that cells stand for, drawn under the table so that a unit of weight is one column.
import { type Look, type Now, type PictureContext, Sheet, shown, sum, textWidth } from "gaam";
import { type Choices, choicesAt, roomAt } from "./state.ts";
import { type Input, itemOf, loadOf } from "./subsets.ts";

type Block = { number: number; from: number; weight: number; look: Look };
/** Its `worth` is its value, or the sum that gives it. */
type Bag = { name: string; worth?: string; room: number; blocks?: readonly Block[]; isBetter?: boolean };

const [HEIGHT, NAME] = [36, 64];

/** A subset that the table's cell stands for, packed from the left. */
function subsetAt(now: Now<Input>, row: number, room: number): Block[] {
  if (row < 1) return [];
  const { cell, leave, weight } = choicesAt(now, row, room);
  if (!(cell > leave && weight <= room)) return subsetAt(now, row - 1, room);
  const earlier = subsetAt(now, row - 1, room - weight);
  return [...earlier, { number: row, from: sum(earlier.map((block) => block.weight)), weight, look: "read" }];
}

/** Leaving the item and taking it, each shown once the listing has worked it out. */
export function candidates(
  now: Now<Input>,
  { i, w, weight, room, value, leave, rest, take, cell }: Choices,
): Bag[] {
  const slots = now.variables("best", "w", "leave", "take");
  const [isWritten, hasLeave] = [slots.best.at(i, w).isNewerThan(slots.w), slots.leave.isNewerThan(slots.w)];
  const hasTake = hasLeave && (isWritten || slots.take.isNewerThan(slots.leave));
  const item: Block = { number: i, from: Math.max(0, room), weight, look: room < 0 ? "done" : "now" };
  const without = hasLeave && { worth: shown(leave), blocks: subsetAt(now, i - 1, w) };
  const worth = room < 0 ? "×" : `${shown(rest)}+${value}=${shown(take)}`;
  const withIt = hasTake && { worth, blocks: [...subsetAt(now, i - 1, room), item] };
  return [
    { name: "leaveBag", room: w, ...without, isBetter: isWritten && cell === leave },
    { name: "takeBag", room: w, ...withIt, isBetter: isWritten && cell === take },
  ];
}

/** The items taken, packed from the right as the walk passes them, and what the room left must still give. */
export function packing(now: Now<Input>, taken: readonly number[], row: number): Bag[] {
  const [{ input }, room] = [now, roomAt(now.input, taken, row)];
  const blocks = taken.map((number): Block => {
    const look = number === row + 1 && !now.finished ? "now" : "done";
    return { number, from: roomAt(input, taken, number - 1), weight: itemOf(input, number).weight, look };
  });
  const packed = { name: "takenBag", worth: shown(loadOf(input, taken).value), room: input.capacity, blocks };
  return row === 0
    ? [packed]
    : [packed, { name: "restBag", worth: shown(choicesAt(now, row, room).cell), room }];
}

/** There is always room for two. `zero` is the middle of column 0. */
export function bags(
  all: readonly Bag[],
  text: PictureContext["text"],
  width: number,
  zero: number,
  pitch: number,
): Sheet {
  const sheet = new Sheet(width, 2 * HEIGHT);
  const xOf = (weight: number) => Math.max(zero, Math.min(width - 1, zero + weight * pitch));
  const lines = all.map(({ name, worth = "", room, blocks = [], isBetter: bold = false }, at) => {
    const [y, tone] = [2 + at * HEIGHT, bold ? "nowInk" : "ink"] as const;
    const size = Math.min(15, (zero - NAME - 10) / textWidth(worth || "0", 1));
    sheet.words(NAME / 2, y + 15, text(name), tone, { size: 14, bold });
    sheet.text(zero - 8, y + 15, worth, tone, { size, bold, align: "right" });
    for (const { number, from, weight, look } of blocks) {
      const box = { x: xOf(from) + 3, y: y + 3, width: xOf(from + weight) - xOf(from) - 6, height: 24 };
      if (box.width > 10) sheet.cell(`${at}:${number}`, box, { text: `#${number}`, look }, 14);
    }
    sheet.outline(
      { x: zero, y, width: Math.max(2, xOf(room) - zero), height: 30 },
      bold ? "now" : "muted",
      bold ? 2.5 : 1.25,
    );
    return [text(name), worth, blocks.map(({ number }) => `#${number}`).join(" ")];
  });
  sheet.tables = lines.length > 0 ? [lines] : [];
  return sheet;
}
