import { type Now, onPassEnd } from "gaam";
import type { Input, Place } from "./subsequences.ts";

export const CELL_DONE = onPassEnd("fill_table", 2);
export const MOVED = onPassEnd("walk_back", 1);

/** What sentences say of a cell: its last letters, its value and its neighbours'. */
export function cellAt(now: Now<Input>, i: number, j: number) {
  const [{ a, b }, best] = [now.input, now.variable("best")];
  const [diagonal, above, left] = [
    best.at(i - 1, j - 1).number,
    best.at(i - 1, j).number,
    best.at(i, j - 1).number,
  ];
  return {
    i,
    j,
    ofA: a[i - 1] ?? "",
    ofB: b[j - 1] ?? "",
    cell: best.at(i, j).number,
    diagonal,
    above,
    left,
  };
}

export const cellNow = (now: Now<Input>) => cellAt(now, now.number("i"), now.number("j"));

/** The cell that `fill_table` is working on, if any. */
export function filling(now: Now<Input>): Place | undefined {
  const { i, j } = now.variables("i", "j");
  return now.frame("fill_table") && j.isNewerThan(i) && now.variable("best").at(i.number, j.number).isSet
    ? [i.number, j.number]
    : undefined;
}

/** The cells that the walk back has stood on, once it has begun. It has at most a move for each letter. */
export function walked(now: Now<Input>): Place[] {
  if (now.calls("walk_back").length === 0) return [];
  const { a, b } = now.input;
  const moves = now.stepsOf(MOVED).slice(0, a.length + b.length);
  const moments = moves.flatMap((step) => (step <= now.step ? now.asOf(step) : []));
  const places = moments.map((then): Place => [then.number("i"), then.number("j")]);
  return [[a.length, b.length], ...places.filter(([i, j]) => i >= 0 && j >= 0)];
}

/** At the end of a pass of `walk_back`: the cell that it has just left. */
export const cellLeft = (now: Now<Input>) => cellAt(now, ...(walked(now).at(-2) ?? [0, 0]));
