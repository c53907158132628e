import { type Frame, type Now, oncePerRun } from "gaam";
import type { Input } from "./chess.ts";

/** A board that the run visits: how many queens it has, and its newest one's column. */
export type Visit = { depth: number; col: number; placedAt: number; returnedAt: number; children: Visit[] };

/** Of the whole run, each before those below it. */
export const visitsOf = oncePerRun(({ last, input }: Now<Input>): Visit[] => {
  const byCall = new Map<number | undefined, Visit>();
  for (const { caller, calledAt, returnedAt = Number.POSITIVE_INFINITY } of last.calls("solve")) {
    const parent = byCall.get(caller?.calledAt);
    // A broken listing may recurse past the last row.
    if (caller?.name === "solve" && (!parent || parent.depth === input.n)) continue;
    const [depth, queens] = [parent ? parent.depth + 1 : 0, last.asOf(calledAt).variable("queens")];
    const { number: col, writtenAt: placedAt = calledAt } = queens.at(depth - 1);
    const visit = { depth, col, placedAt, returnedAt, children: [] };
    parent?.children.push(visit);
    byCall.set(calledAt, visit);
  }
  return [...byCall.values()];
});

/** The columns of the queens that a call was given, as a short name for it. */
export const labelOf = (call: Frame): string =>
  call.argument("queens").texts().slice(0, call.argument("row").number).join("") || "solve";
