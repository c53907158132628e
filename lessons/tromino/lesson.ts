import { defineLesson, integer, type Moment, onCall, onFinish, onLastStep, say } from "gaam";
import { cellsOf, isFilled, isLShape, placedCells, type Square, squareOf } from "./board.ts";
import { type Input, picture } from "./picture.ts";

const lastIndex = ({ k }: { k: number }) => 2 ** k - 1;

function square(now: Moment): Square {
  const call = now.frame("tile");
  if (!call) throw new Error("no call of tile is running");
  return squareOf(call);
}

const sizeNow = (now: Moment) => now.variable("size").number;
const tileNow = (now: Moment) => now.variable("t").number;

export default defineLesson<Input>({
  chapter: "induction",
  entry: "tromino_tiling",
  inputs: {
    k: integer({ initial: 3, min: 0, max: 7 }),
    row: integer({ initial: 2, min: 0, max: lastIndex }),
    col: integer({ initial: 5, min: 0, max: lastIndex }),
  },
  examples: {
    single: { k: 0, row: 0, col: 0 },
    base: { k: 1, row: 0, col: 1 },
    small: { k: 2, row: 0, col: 1 },
    corner: { k: 3, row: 0, col: 0 },
    middle: { k: 4, row: 7, col: 8 },
  },
  random(pick) {
    const k = pick(2, 4);
    return { k, row: pick(0, lastIndex({ k })), col: pick(0, lastIndex({ k })) };
  },
  describe: ({ k, row, col }) => say("input", { side: 2 ** k, row, col, tiles: (4 ** k - 1) / 3 }),
  picture,
  events: {
    centre: {
      at: onLastStep("place"),
      key: (now) => sizeNow(now) >= 2 ** (now.input.k - 1),
      say: (now) => say(sizeNow(now) > 2 ? "centre" : "base", { tile: tileNow(now), size: sizeNow(now) }),
    },
    done: {
      at: onFinish(),
      key: true,
      say: (now) => say(now.input.k > 0 ? "done" : "nothing", { tiles: now.result.number, k: now.input.k }),
    },
  },
  remarks: [
    {
      at: onCall("tile"),
      say: (now) => {
        const [row, col] = [now.variable("mr").number, now.variable("mc").number];
        return say(sizeNow(now) > 1 ? "square" : "cell", { size: sizeNow(now), row, col });
      },
    },
  ],
  invariants: {
    oneFilled: {
      at: onCall("tile"),
      check(now, spend) {
        const area = square(now);
        spend(area.size ** 2);
        const filled = cellsOf(now, area).filter(({ slot }) => isFilled(slot));
        const culprits = filled.map(({ slot }) => slot);
        const [only] = filled;
        if (!only || filled.length > 1)
          return { say: say("notOne", { ...area, count: filled.length }), culprits };
        const [mr, mc] = [now.variable("mr").number, now.variable("mc").number];
        const isMistaken = mr + mc >= 0 && (only.row !== mr || only.col !== mc);
        return isMistaken
          ? { say: say("elsewhere", { row: only.row, col: only.col, mr, mc }), culprits }
          : undefined;
      },
    },
    lShaped: {
      at: onLastStep("place"),
      check(now) {
        const cells = placedCells(now);
        const [tile, culprits] = [tileNow(now), cells.map(({ slot }) => slot)];
        if (!isLShape(cells) || culprits.some((slot) => slot.number !== tile)) {
          return { say: say("notL", { tile }), culprits };
        }
        const covered = culprits.filter((slot) => isFilled(slot.asOf((slot.writtenAt ?? 1) - 1)));
        return covered.length > 0 ? { say: say("overlap", { tile }), culprits: covered } : undefined;
      },
    },
    covered: {
      at: onLastStep("tile"),
      check(now, spend) {
        const area = square(now);
        spend(area.size ** 2);
        const culprits = cellsOf(now, area).flatMap(({ slot }) => (isFilled(slot) ? [] : [slot]));
        return culprits.length > 0
          ? { say: say("gaps", { ...area, count: culprits.length }), culprits }
          : undefined;
      },
    },
  },
  callTree: {
    labels: {
      tromino_tiling: () => "tromino_tiling",
      tile: (call) => `${squareOf(call).size}×${squareOf(call).size}`,
    },
    hide: ["place"],
  },
  induction: { function: "tile", say: (now) => say("assumed", { size: square(now).size }) },
});
