import type { Now } from "gaam";
import { before, costOf, type Input, laidOut } from "./alignments.ts";

/** The ways in which an alignment of `i` and `j` letters can end: diagonal, from above, from the left. */
export function endingsAt(now: Now<Input>, i: number, j: number) {
  const edits = [now.input.a[i - 1] === now.input.b[j - 1] ? "K" : "R", "D", "I"];
  return edits.flatMap((edit) => {
    const from = before(edit, i, j);
    const rest = now.variable("dist").at(...from).number;
    return Math.min(...from) < 0 ? [] : { edit, from, rest, total: rest + costOf(edit) };
  });
}

/** What sentences say of a cell. */
export function cellAt(now: Now<Input>, i: number, j: number) {
  const [top = "", bottom = ""] = [now.input.a[i - 1], now.input.b[j - 1]];
  const [pair = 0, deletion = 0, insertion = 0] = endingsAt(now, i, j).map(({ total }) => total);
  return { i, j, top, bottom, pair, deletion, insertion, cell: now.variable("dist").at(i, j).number };
}

/** The edits that the walk back has found, once it has begun. */
export function editsFound(now: Now<Input>): string | undefined {
  const walk = now.calls("walk_back").at(-1);
  return walk && (walk.returnedAt === undefined ? now.variable("edits") : walk.result).string;
}

/** At the end of a pass of `walk_back`: the edit that it has just found, and the cell that it has left. */
export function latestEdit(now: Now<Input>) {
  const { columns, start } = laidOut(now.input, editsFound(now) ?? "");
  const { edit = "", i = 0, j = 0 } = columns[0] ?? {};
  return { ...cellAt(now, i, j), edit, rest: now.variable("dist").at(...start).number };
}
