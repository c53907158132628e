import { type Look, type Now, type PictureContext, type Scene, stacked, table, textWidth } from "gaam";
import { type Bag, type Block, bags } from "./bags.ts";
import { type Choices, choicesAt, filling, roomAt, rowReached } from "./state.ts";
import { type Input, itemOf, loadOf } from "./subsets.ts";

type Text = PictureContext["text"];

const shown = (value: number) => (Number.isFinite(value) ? `${value}` : "?");

/** A subset that the table's cell stands for, packed from the left. */
function subsetAt(now: Now<Input>, row: number, room: number): Block[] {
  if (row < 1) return [];
  const { cell, leave, weight } = choicesAt(now, row, room);
  if (!(cell > leave && weight <= room)) return subsetAt(now, row - 1, room);
  const earlier = subsetAt(now, row - 1, room - weight);
  return [...earlier, { number: row, from: endOf(earlier), weight, look: "read" }];
}

const endOf = (blocks: readonly Block[]) => blocks.reduce((sum, { weight }) => sum + weight, 0);

/** Leaving the item and taking it, each shown once the listing has worked it out. */
function candidates(now: Now<Input>, choices: Choices, text: Text): Bag[] {
  const { i, w, weight, room, value, leave, rest, take, cell } = choices;
  const isWritten = now.variable("best").at(i, w).isNewerThan(now.variable("w"));
  const hasLeave = now.variable("leave").isNewerThan(now.variable("w"));
  const hasTake = isWritten || now.variable("take").isNewerThan(now.variable("leave"));
  const empty = { worth: "", from: 0, to: w, blocks: [] };
  const item = (from: number, look: Look): Block => ({ number: i, from, weight, look });
  const without = { worth: shown(leave), blocks: subsetAt(now, i - 1, w) };
  const withIt =
    room < 0
      ? { worth: "×", blocks: [item(0, "done")] }
      : {
          worth: `${shown(rest)}+${value}=${shown(take)}`,
          blocks: [...subsetAt(now, i - 1, room), item(room, "now")],
        };
  return [
    { ...empty, ...(hasLeave && without), name: text("leaveBag"), isBetter: isWritten && cell === leave },
    {
      ...empty,
      ...(hasLeave && hasTake && withIt),
      name: text("takeBag"),
      isBetter: isWritten && cell === take,
    },
  ];
}

/** The items taken, packed from the right as the walk passes them, and what the room left must still give. */
function packing(now: Now<Input>, taken: readonly number[], row: number, text: Text): Bag[] {
  const { input } = now;
  const blocks = taken.map((number): Block => {
    const { weight } = itemOf(input, number);
    const look = number === row + 1 && !now.finished ? "now" : "done";
    return { number, from: roomAt(input, taken, number) - weight, weight, look };
  });
  const worth = shown(loadOf(input, taken).value);
  const packed = { name: text("takenBag"), worth, from: 0, to: input.capacity, blocks };
  if (row === 0) return [packed];
  const room = roomAt(input, taken, row);
  const rest = shown(now.variable("best").at(row, room).number);
  return [packed, { name: text("restBag"), worth: rest, from: 0, to: room, blocks: [] }];
}

export function picture(now: Now<Input>, { text, culprits }: PictureContext): Scene {
  const { input } = now;
  const { items, capacity } = input;
  const [choices, row] = [filling(now), rowReached(now)];
  const taken = now
    .variable("taken")
    .numbers()
    .filter((number) => items[number - 1] && number > (row ?? 0));
  const walked = Array.from({ length: items.length + 1 - (row ?? items.length + 1) }, (_, at) => {
    const passed = items.length - at;
    return [passed, roomAt(input, taken, passed)] as const;
  });
  const total = items.reduce((sum, [, value = 0]) => sum + value, 0);
  const pitch = Math.max(40, textWidth(`${total}`, 15) + 16);
  const [i, w] = [now.number("i"), now.number("w")];
  const isAtWork = choices !== undefined || (row !== undefined && row > 0);
  const readers = choices ? [now.variable("leave"), now.variable("take")] : [];
  const cells = table(now.variable("best"), {
    final: { rows: items.length + 1, columns: capacity + 1, pitch },
    rowLabels: ["weight", "value"].map((key, field) => ({
      heading: text(key),
      width: 48,
      texts: ["", ...items.map((item) => `${item[field]}`)],
    })),
    rowPointer: i > 0 ? { name: "i", index: i } : undefined,
    columnPointer: isAtWork ? { name: "w", index: w } : undefined,
    readAt: readers.flatMap((slot) => (slot.isNewerThan(now.variable("w")) ? (slot.writtenAt ?? []) : [])),
    isGiven: (at) => at === 0 || now.frame("fill_table") === undefined,
    path: choices ? [[choices.i, choices.w]] : walked,
    hasSpots: true,
    culprits,
  });
  const ruler = { width: cells.width, zero: cells.width - (capacity + 0.5) * pitch - 1.5, pitch };
  const below = choices ? candidates(now, choices, text) : packing(now, taken, row ?? 0, text);
  const isBetweenCells = !choices && now.frame("fill_table") !== undefined;
  return stacked([cells, bags(isBetweenCells ? [] : below, ruler)], 6);
}
