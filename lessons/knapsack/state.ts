import type { Now } from "gaam";
import { type Input, itemOf, loadOf } from "./subsets.ts";

/** A cell of the table, and the two choices that it is the better of. */
export function choicesAt(now: Now<Input>, i: number, w: number) {
  const best = now.variable("best");
  const { weight, value } = itemOf(now.input, i);
  const [leave, rest] = [best.at(i - 1, w).number, best.at(i - 1, w - weight).number];
  const cell = best.at(i, w).number;
  return { i, w, above: i - 1, weight, value, room: w - weight, leave, rest, take: rest + value, cell };
}

export type Choices = ReturnType<typeof choicesAt>;

/** The cell that `fill_table` is working on, if any. */
export function filling(now: Now<Input>): Choices | undefined {
  const { i, w } = now.variables("i", "w");
  const isInTable = i.number >= 1 && i.number <= now.input.items.length && w.number <= now.input.capacity;
  const isRunning = now.frame("fill_table") !== undefined && w.isNewerThan(i);
  return isRunning && isInTable && w.number >= 0 ? choicesAt(now, i.number, w.number) : undefined;
}

/** The room that the items taken from later rows leave for a row. */
export function roomAt(input: Input, taken: readonly number[], row: number): number {
  const later = taken.filter((number) => number > row);
  return input.capacity - loadOf(input, later).weight;
}

/** At the end of a pass of `walk_back`: the cell that it has just left. */
export const decided = (now: Now<Input>): Choices =>
  choicesAt(now, now.number("i"), roomAt(now.input, now.numbers("taken"), now.number("i")));

export const wasTaken = (now: Now<Input>): boolean => now.numbers("taken").includes(now.number("i"));

/** The row that the walk back has reached, once it has begun. */
export function rowReached(now: Now<Input>): number | undefined {
  const walk = now.calls("walk_back").at(-1);
  if (!walk || walk.returnedAt !== undefined) return walk && 0;
  const { i, w } = now.variables("i", "w");
  if (!(i.number >= 0 && i.number <= now.input.items.length)) return now.input.items.length;
  const { cell, leave } = choicesAt(now, i.number, w.number);
  const isDecided = w.isNewerThan(i) || (!i.justWritten && cell === leave);
  return isDecided && i.number > 0 ? i.number - 1 : i.number;
}
