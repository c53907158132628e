import { type Now, onLastStep, onPassEnd, onWrite, type Slot } from "gaam";
import { apart, floorOf, type Input, type Place } from "./map.ts";

export const PAINTED = onWrite("grid");
export const MOVE_TRIED = onPassEnd("flood", 2);
export const CELL_DONE = onPassEnd("flood", 1);
export const ROOM_DONE = onLastStep("flood");
export const ROW_DONE = onPassEnd("count_rooms", 1);

export const slotAt = (now: Now<Input>, { r, c }: Place): Slot => now.variable("grid").at(r, c);

export const isPainted = (now: Now<Input>, place: Place): boolean => slotAt(now, place).number > 0;

export const scanned = (now: Now<Input>): Place => ({ r: now.number("row"), c: now.number("col") });

/** The cell that was last taken off the stack. */
export const inHand = (now: Now<Input>): Place => now.values("r", "c");

/** Where the move in hand leads. Python keeps the last move until the next cell has one. */
export function lookedAt(now: Now<Input>): Place | undefined {
  const { r, c, dr, dc } = now.variables("r", "c", "dr", "dc");
  return dc.isNewerThan(c) ? { r: r.number + dr.number, c: c.number + dc.number } : undefined;
}

export const waiting = (now: Now<Input>): Place[] =>
  now
    .variable("stack")
    .rows()
    .map(([r = -1, c = -1]) => ({ r, c }));

/** The neighbours that the cell in hand has painted so far. */
export function freshlyPainted(now: Now<Input>): Place[] {
  const [here, taken] = [inHand(now), now.variable("c")];
  return floorOf(now.input).filter(
    (place) => apart(place, here) === 1 && slotAt(now, place).isNewerThan(taken),
  );
}
