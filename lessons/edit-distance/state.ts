import type { Now, Slot } from "gaam";
import { before, costOf, type Input, laidOut } from "./alignments.ts";

/** A string's letters, without its quotes. */
export const lettersOf = (slot: Slot): string => (slot.kind === "text" ? slot.text.slice(1, -1) : "");

export interface Ending {
  readonly edit: string;
  readonly from: readonly [number, number];
  /** The cost of all before it. */
  readonly rest: number;
  readonly total: number;
}

/** The ways in which an alignment of `i` and `j` letters can end: diagonal, from above, from the left. */
export function endingsAt(now: Now<Input>, i: number, j: number): Ending[] {
  const { a, b } = now.input;
  return [a[i - 1] === b[j - 1] ? "K" : "R", "D", "I"]
    .map((edit) => {
      const from = before(edit, i, j);
      const rest = now.variable("dist").at(...from).number;
      return { edit, from, rest, total: rest + costOf(edit) };
    })
    .filter(({ from }) => Math.min(...from) >= 0);
}

/** What sentences say of a cell. */
export function cellAt(now: Now<Input>, i: number, j: number) {
  const [top = "", bottom = ""] = [now.input.a[i - 1], now.input.b[j - 1]];
  const [pair = 0, deletion = 0, insertion = 0] = endingsAt(now, i, j).map(({ total }) => total);
  return { i, j, top, bottom, pair, deletion, insertion, cell: now.variable("dist").at(i, j).number };
}

/** The cell that `fill_table` is working on, if any. */
export function filling(now: Now<Input>): readonly [number, number] | undefined {
  const [i, j] = [now.variable("i"), now.variable("j")];
  const isWithin = ({ number }: Slot, word: string) => number >= 0 && number <= word.length;
  const isInTable = isWithin(i, now.input.a) && isWithin(j, now.input.b);
  return now.frame("fill_table") && j.isNewerThan(i) && isInTable ? [i.number, j.number] : undefined;
}

/** The edits that the walk back has found, once it has begun. */
export function editsFound(now: Now<Input>): string | undefined {
  const walk = now.calls("walk_back").at(-1);
  return walk && lettersOf(walk.returnedAt === undefined ? now.variable("edits") : walk.result);
}

/** At the end of a pass of `walk_back`: the edit that it has just found, and the cell that it has left. */
export function latestEdit(now: Now<Input>) {
  const { columns, start } = laidOut(now.input, editsFound(now) ?? "");
  const { edit = "", i = 0, j = 0 } = columns[0] ?? {};
  return { ...cellAt(now, i, j), edit, rest: now.variable("dist").at(...start).number };
}
