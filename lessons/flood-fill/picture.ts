import { board, grown, type Picture, row, Sheet, type Square, stacked, type Tone } from "gaam";
import { apart, type Input, isFloor, nameOf, type Place } from "./map.ts";
import { CELL_DONE, freshlyPainted, inHand, lookedAt, ROOM_DONE, scanned, slotAt, waiting } from "./state.ts";

const SIDE = 48;
const STACK_ROOM = 6;
const PAINTS: readonly Tone[] = ["group0", "group2", "group1", "group3", "group4", "group5"];

const paintOf = (room: number): Tone => PAINTS[(room - 1) % PAINTS.length] ?? "card";

/** When the stack is long, its top is the part to show. */
function stackRow(stack: readonly Place[], fill: Tone) {
  const hidden = stack.length > STACK_ROOM ? stack.length - STACK_ROOM + 1 : 0;
  const cells = stack
    .slice(hidden)
    .map(({ r, c }) => ({ text: `${r},${c}`, look: "plain", fill, stroke: "ink", dashed: true }) as const);
  const rest = hidden ? [{ text: `+${hidden}`, look: "blank" } as const] : [];
  return row([...rest, ...cells], { name: "stack", capacity: STACK_ROOM, characters: 3 });
}

export const picture: Picture<Input> = (now, { text, blames }) => {
  const [{ walls }, isFlooding] = [now.input, now.frame("flood") !== undefined];
  const [stack, here, scan] = [waiting(now), inHand(now), scanned(now)];
  const isBetweenCells = [CELL_DONE, ROOM_DONE].some((trigger) => now.stepsOf(trigger).includes(now.step));
  const looked = isBetweenCells ? undefined : lookedAt(now);
  const current = Number.isFinite(here.c) ? here : scan;

  function square(r: number, c: number): Square {
    const [place, slot] = [{ r, c }, slotAt(now, { r, c })];
    const isCurrent = apart(place, current) === 0 && !now.finished;
    const toggled = walls.map((line, at) => (at === r ? line.with(c, 1 - (line[c] ?? 0)) : line));
    const click = { label: text("toggle", place), action: { input: { walls: toggled } } };
    const isRead = looked && apart(place, looked) === 0 && !slot.justWritten;
    const stroke = isCurrent || slot.justWritten ? "now" : isRead ? "readInk" : undefined;
    const own: Square =
      slot.number > 0
        ? { fill: paintOf(slot.number), text: slot.text, slot }
        : isFloor(now.input, place)
          ? { fill: "card", symbol: ".", click }
          : { fill: "muted", symbol: "#", click };
    if (blames(slot)) return { ...own, fill: "bad", ink: "card" };
    return isCurrent && isFlooding
      ? { ...own, fill: "nowFill", ink: "onNow", bold: true }
      : { ...own, stroke };
  }

  const options = { side: SIDE, axes: {}, hasSpots: true, hasLines: true, square };
  const { sheet, boxAt, centreAt } = board(walls.length, walls[0]?.length ?? 0, options);
  const isOnMap = ({ r, c }: Place) => walls[r]?.[c] !== undefined;
  for (const place of new Map(stack.filter(isOnMap).map((each) => [nameOf(each), each])).values())
    sheet.outline(grown(boxAt(place.r, place.c), -8), "ink", 1.5, true);
  for (const { r, c } of freshlyPainted(now)) {
    const partWay = (share: number) => centreAt(here.r + (r - here.r) * share, here.c + (c - here.c) * share);
    sheet.arrow(partWay(0.28), partWay(0.76), "ink");
  }
  if (isOnMap(current)) sheet.focus = boxAt(current.r, current.c);

  const [rooms, tally] = [now.variable("rooms"), new Sheet(120, 20)];
  const tone = blames(rooms) ? "bad" : rooms.justWritten ? "nowInk" : "ink";
  if (rooms.isSet) tally.text(60, 10, `rooms = ${rooms.text}`, tone, { bold: true });
  return stacked([sheet, stackRow(stack, paintOf(now.number("paint"))), tally], 10);
};
