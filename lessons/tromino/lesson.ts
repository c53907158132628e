import { defineLesson, integer, type Moment, type Now, onCall, onFinish, onWrite, say } from "gaam";
import { placedCells, square, squareOf, tileNow } from "./board.ts";
import { invariants } from "./invariants.ts";
import { type Input, picture } from "./picture.ts";
import { nextTile } from "./questions.ts";
import { isTiling } from "./tiling.ts";

const lastIndex = ({ k }: { k: number }) => 2 ** k - 1;

const sizeNow = (now: Moment) => now.number("size");

/** Whether the cell just written is the last of the three that `place` was given. */
function completesTile(now: Now<Input>): boolean {
  const last = placedCells(now).at(-1);
  return last?.slot.is(now.variable("board").at(...now.cell)) ?? false;
}

export default defineLesson<Input>({
  chapter: "induction",
  place: 1,
  entry: "tromino_tiling",
  solver: "tromino",
  reads: ["size", "top", "left", "cells", "t"],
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
      at: onWrite("board"),
      when: completesTile,
      key: (now) => sizeNow(now) >= 2 ** (now.input.k - 1),
      say: (now) => say(sizeNow(now) > 2 ? "centre" : "base", { tile: tileNow(now), size: sizeNow(now) }),
      ask: nextTile,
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
        const [row, col] = [now.number("mr"), now.number("mc")];
        return say(sizeNow(now) > 1 ? "square" : "cell", { size: sizeNow(now), row, col });
      },
    },
  ],
  invariants,
  accepts: ({ input, result }) => 3 * result.number === 4 ** input.k - 1,
  conclusion: (last) => (isTiling(last) ? undefined : { say: say("notTiled") }),
  bug: { python: ["mr >= r", "mr > r"], cpp: ["mr >= r", "mr > r"] },
  callTree: {
    labels: {
      tromino_tiling: () => "tromino_tiling",
      tile: (call) => `${squareOf(call).size}×${squareOf(call).size}`,
    },
    hide: ["place"],
  },
  induction: { function: "tile", say: (now) => say("assumed", { size: square(now).size }) },
});
