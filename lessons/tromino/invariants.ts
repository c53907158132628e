import { type Lesson, onCall, onFinish, onLastStep, type Slot, say } from "gaam";
import { cellsOf, isFilled, isLShape, placedCells, square, tileNow } from "./board.ts";
import type { Input } from "./picture.ts";

export const invariants: Lesson<Input>["invariants"] = {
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
      const [mr, mc] = [now.number("mr"), now.number("mc")];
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
      const slots = cellsOf(now, area).map(({ slot }) => slot);
      const culprits = slots.filter((slot) => !isFilled(slot));
      if (culprits.length > 0) return { say: say("gaps", { ...area, count: culprits.length }), culprits };
      const call = now.frame("tile");
      // A reader's `tile` may keep its count elsewhere and return nothing.
      if (call?.result.kind !== "integer") return undefined;
      const laid = slots.filter((slot) => (slot.writtenAt ?? 0) > call.calledAt && slot.number > 0);
      const count = new Set(laid.map((slot) => slot.number)).size;
      return call.result.number === count
        ? undefined
        : { say: say("misreported", { ...area, count, result: call.result.text }), culprits: laid };
    },
  },
  counted: {
    at: onFinish(),
    check(now, spend) {
      const size = 2 ** now.input.k;
      spend(size ** 2);
      const tiles = new Map<number, Slot[]>();
      for (const { slot } of cellsOf(now, { top: 0, left: 0, size })) {
        if (!(isFilled(slot) && slot.number > 0)) continue;
        const cells = tiles.get(slot.number) ?? [];
        tiles.set(slot.number, cells);
        cells.push(slot);
      }
      const [tile, culprits] = [...tiles].find(([, cells]) => cells.length !== 3) ?? [];
      if (tile && culprits) return { say: say("notThree", { tile, count: culprits.length }), culprits };
      return now.result.number === tiles.size
        ? undefined
        : { say: say("miscounted", { result: now.result.text, count: tiles.size }) };
    },
  },
};
