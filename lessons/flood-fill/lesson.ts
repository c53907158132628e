import { closing, defineLesson, digitRows, type Now, rowList, say, upTo } from "gaam";
import { counted, joined, once, sealed, whole } from "./invariants.ts";
import { floorOf, type Input, isFloor, nameOf, roomsOf } from "./map.ts";
import { picture } from "./picture.ts";
import { askSeed, askSpread } from "./questions.ts";
import {
  CELL_DONE,
  freshlyPainted,
  inHand,
  lookedAt,
  MOVE_TRIED,
  PAINTED,
  ROOM_DONE,
  ROW_DONE,
  scanned,
  slotAt,
  waiting,
} from "./state.ts";

const sizeOf = ({ walls }: Input) => ({ n: walls.length, m: walls[0]?.length ?? 0 });
const isCellWritten = ({ cell }: Now<Input>) => cell.length === 2;

function tellMove(now: Now<Input>) {
  const place = lookedAt(now) ?? inHand(now);
  if (now.input.walls[place.r]?.[place.c] === undefined) return say("outside", place);
  if (!isFloor(now.input, place)) return say("wall", place);
  return say(slotAt(now, place).isNewerThan(now.variable("dc")) ? "fresh" : "old", place);
}

function tellSpread(now: Now<Input>) {
  const [fresh, left] = [freshlyPainted(now), waiting(now).length];
  const values = { ...inHand(now), count: fresh.length, cells: fresh.map(nameOf).join(" "), left };
  return say(fresh.length > 0 ? "spread" : left > 0 ? "deadEnd" : "lastCell", values);
}

function tellRoom(now: Now<Input>) {
  const room = now.number("rooms");
  const size = floorOf(now.input).filter((place) => slotAt(now, place).number === room).length;
  return say("room", { room, size });
}

export default defineLesson<Input>({
  needs: ["subsets", "stack-brackets"],
  entry: "count_rooms",
  reads: ["grid", "rooms", "row", "col", "stack", "r", "c", "dr", "dc"],
  inputs: {
    walls: rowList({
      initial: digitRows("101010 000010 001101 110100 000110"),
      min: 0,
      max: 1,
      minLength: 1,
      maxLength: 10,
    }),
  },
  refuse(input) {
    const [{ m }, field] = [sizeOf(input), "walls"];
    const row = input.walls.findIndex(({ length }) => length !== m);
    if (row >= 0) return { field, say: say("ragged", { row, m, count: input.walls[row]?.length ?? 0 }) };
    return m > 10 ? { field, say: say("tooWide", { m }) } : undefined;
  },
  // The listing paints with the rooms' numbers, so a wall cannot stay 1.
  arguments: ({ walls }) => [walls.map((row) => row.map((wall) => (wall ? -1 : 0)))],
  examples: {
    hall: { walls: digitRows("0000 0000 0000") },
    chessboard: { walls: digitRows("0101 1010 0101") },
    spiral: { walls: digitRows("00000 11110 00010 01110 00000") },
    island: { walls: digitRows("00000 01110 01010 01110 00000") },
    solid: { walls: digitRows("111 111") },
  },
  random(pick) {
    const [n, m] = [pick(4, 5), pick(5, 6)];
    // The corner's two cells make sure that some paint spreads.
    return { walls: upTo(n).map((r) => upTo(m).map((c) => Number((r > 0 || c > 1) && pick(1, 5) <= 2))) };
  },
  describe: (input) => say("input", sizeOf(input)),
  opening: (input) => say("opening", sizeOf(input)),
  picture,
  events: {
    seed: {
      at: PAINTED,
      when: (now) => isCellWritten(now) && !now.variable("stack").isSet,
      key: true,
      say: (now) => say("seed", { ...scanned(now), room: now.number("rooms") }),
      ask: askSeed,
    },
    spread: {
      at: CELL_DONE,
      key: (now) => freshlyPainted(now).length > 1,
      say: tellSpread,
      ask: askSpread,
    },
    room: { at: ROOM_DONE, key: true, say: tellRoom },
    done: closing((now) => say(now.result.number > 0 ? "done" : "doneNone", { rooms: now.result.number })),
  },
  remarks: [{ at: MOVE_TRIED, say: tellMove }],
  invariants: {
    joined: { at: PAINTED, when: isCellWritten, check: joined },
    sealed: { at: CELL_DONE, check: sealed },
    once: { at: CELL_DONE, check: once },
    whole: { at: ROOM_DONE, check: whole },
    counted: { at: ROW_DONE, check: counted },
  },
  accepts: ({ input, result }) => result.number === roomsOf(input).length,
  bug: { python: ["(-1, 0), ", ""], cpp: ["{-1, 0}, ", ""] },
  callTree: { labels: { count_rooms: () => "count_rooms" }, hide: ["is_bare"] },
});
