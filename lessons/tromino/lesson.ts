import {
  closing,
  defineLesson,
  fail,
  integer,
  type Now,
  onCall,
  onFinish,
  onLastStep,
  onWrite,
  say,
} from "gaam";
import { type Input, placedCells, square, squareOf } from "./board.ts";
import { counted, covered, lShaped, oneFilled } from "./invariants.ts";
import { picture } from "./picture.ts";
import { nextTile } from "./questions.ts";
import { isTiling } from "./tiling.ts";

const lastIndex = ({ k }: { k: number }) => 2 ** k - 1;

/** Whether the cell just written is the last of the three that `place` was given. */
function completesTile(now: Now<Input>): boolean {
  const last = placedCells(now).at(-1);
  return last?.slot.is(now.variable("board").at(...now.cell)) ?? false;
}

function tell(now: Now<Input>, key: string) {
  const { size, t: tile, mr: row, mc: col } = now.values("size", "t", "mr", "mc");
  return say(key, { size, tile, row, col });
}

export default defineLesson<Input>({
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
  opening: ({ k, row, col }) => say("opening", { side: 2 ** k, row, col }),
  picture,
  events: {
    centre: {
      at: onWrite("board"),
      when: completesTile,
      key: (now) => now.number("size") >= 2 ** (now.input.k - 1),
      say: (now) => tell(now, now.number("size") > 2 ? "centre" : "base"),
      ask: nextTile,
    },
    done: closing(({ input: { k }, result }) => say(k > 0 ? "done" : "nothing", { tiles: result.number, k })),
  },
  remarks: [{ at: onCall("tile"), say: (now) => tell(now, now.number("size") > 1 ? "square" : "cell") }],
  invariants: {
    oneFilled: { at: onCall("tile"), check: oneFilled },
    lShaped: { at: onLastStep("place"), check: lShaped },
    covered: { at: onLastStep("tile"), check: covered },
    counted: { at: onFinish(), check: counted },
  },
  accepts: ({ input, result }) => 3 * result.number === 4 ** input.k - 1,
  conclusion: (last) => !isTiling(last) && fail("notTiled"),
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
