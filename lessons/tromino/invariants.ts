import { type Check, fail, type Slot } from "gaam";
import { cellsOf, type Input, isFilled, isLShape, placedCells, square } from "./board.ts";

export const oneFilled: Check<Input> = (now, spend) => {
  spend(square(now).size ** 2);
  const [filled, { mr, mc }] = [
    cellsOf(now, square(now)).filter(({ slot }) => isFilled(slot)),
    now.values("mr", "mc"),
  ];
  const [[only], culprits] = [filled, filled.map(({ slot }) => slot)];
  if (!only || filled.length > 1) return fail("notOne", { ...square(now), count: filled.length }, culprits);
  const { row, col } = only;
  return mr + mc >= 0 && (row !== mr || col !== mc) && fail("elsewhere", { row, col, mr, mc }, culprits);
};

export const lShaped: Check<Input> = (now) => {
  const [tile, slots] = [now.number("t"), placedCells(now).map(({ slot }) => slot)];
  if (!isLShape(placedCells(now)) || slots.some((slot) => slot.number !== tile))
    return fail("notL", { tile }, slots);
  const covered = slots.filter((slot) => isFilled(slot.asOf((slot.writtenAt ?? 1) - 1)));
  return covered.length > 0 && fail("overlap", { tile }, covered);
};

export const covered: Check<Input> = (now, spend) => {
  const [area, { calledAt, result }] = [square(now), now.running("tile")];
  spend(area.size ** 2);
  const slots = cellsOf(now, area).map(({ slot }) => slot);
  const gaps = slots.filter((slot) => !isFilled(slot));
  if (gaps.length > 0) return fail("gaps", { ...area, count: gaps.length }, gaps);
  const laid = slots.filter((slot) => slot.isNewerThan(calledAt) && slot.number > 0);
  const count = new Set(laid.map((slot) => slot.number)).size;
  // A reader's `tile` may keep its count elsewhere and return nothing.
  return (
    result.kind === "integer" &&
    result.number !== count &&
    fail("misreported", { ...area, count, result: result.text }, laid)
  );
};

export const counted: Check<Input> = (now, spend) => {
  const [size, tiles] = [2 ** now.input.k, new Map<number, Slot[]>()];
  spend(size ** 2);
  for (const { slot } of cellsOf(now, { top: 0, left: 0, size }))
    if (isFilled(slot) && slot.number > 0 && !tiles.get(slot.number)?.push(slot))
      tiles.set(slot.number, [slot]);
  for (const [tile, cells] of tiles)
    if (cells.length !== 3) return fail("notThree", { tile, count: cells.length }, cells);
  return (
    now.result.number !== tiles.size && fail("miscounted", { result: now.result.text, count: tiles.size })
  );
};
