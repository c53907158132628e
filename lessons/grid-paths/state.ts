import { type Now, onPassEnd, type Slot } from "gaam";
import type { Input, Place } from "./paths.ts";

export const CELL_DONE = onPassEnd("fill_table", 2);

/** Between the two functions, the table is only a returned value. */
export function tableOf(now: Now<Input>): Slot {
  const ways = now.variable("ways");
  return ways.isSet ? ways : (now.calls("fill_table")[0]?.result ?? ways);
}

/** The cell in hand. Python keeps `c` from the row before, until the new row sets it. */
export function inHand(now: Now<Input>): Place | undefined {
  const { r, c } = now.variables("r", "c");
  return c.isNewerThan(r) && now.input.walls[r.number]?.[c.number] !== undefined
    ? { r: r.number, c: c.number }
    : undefined;
}

/** A cell's count and its two neighbours', as the table has them. */
export function countsAt(now: Now<Input>) {
  const [{ r, c }, ways] = [now.values("r", "c"), tableOf(now)];
  const at = (row: number, column: number) => ways.at(row, column).number || 0;
  return { r, c, count: at(r, c), above: at(r - 1, c), left: at(r, c - 1) };
}
