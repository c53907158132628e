// The tree of boards that a run visits, laid out once from its end so that it holds still.
import type { Frame, Moment, Now } from "gaam";
import type { Input } from "./chess.ts";

export interface Visit {
  readonly parent: Visit | undefined;
  /** How many queens it has. */
  readonly depth: number;
  /** Of its newest queen. */
  readonly col: number;
  readonly placedAt: number;
  readonly returnedAt: number;
  readonly children: Visit[];
  /** Across the tree, in leaves. */
  x: number;
}

export interface Search {
  readonly visits: readonly Visit[];
  readonly leaves: number;
}

const searches = new WeakMap<Moment, Search>();

function visitsOf(last: Moment, n: number): Visit[] {
  const byCall = new Map<number | undefined, Visit>();
  for (const { caller, calledAt, returnedAt = Number.POSITIVE_INFINITY } of last.calls("solve")) {
    const parent = byCall.get(caller?.calledAt);
    // A broken listing may recurse past the last row.
    if (caller?.name === "solve" && (!parent || parent.depth === n)) continue;
    const depth = parent ? parent.depth + 1 : 0;
    const queen = last
      .asOf(calledAt)
      .variable("queens")
      .at(depth - 1);
    const placedAt = queen.writtenAt ?? calledAt;
    const visit = { parent, depth, col: queen.number, placedAt, returnedAt, children: [], x: 0 };
    parent?.children.push(visit);
    byCall.set(calledAt, visit);
  }
  return [...byCall.values()];
}

export function searchOf({ last, input }: Now<Input>): Search {
  const cached = searches.get(last);
  if (cached) return cached;
  const visits = visitsOf(last, input.n);
  const leaves = visits.filter(({ children }) => children.length === 0);
  for (const [at, leaf] of leaves.entries()) leaf.x = at + 0.5;
  for (const visit of visits.toReversed()) {
    const [first = visit, final = first] = [visit.children[0], visit.children.at(-1)];
    visit.x = (first.x + final.x) / 2;
  }
  const search = { visits, leaves: Math.max(1, leaves.length) };
  searches.set(last, search);
  return search;
}

/** Whether a row has had a queen since a step. */
export const hasPlacedSince = (now: Moment, row: number, step = 0): boolean =>
  (now.variable("queens").at(row).writtenAt ?? 0) > step;

/** The columns of the queens that a call was given, as a short name for it. */
export function labelOf(frame: Frame): string {
  const given = frame.variable("queens").asOf(frame.calledAt).items();
  const columns = given.slice(0, frame.argument("row").number).map((queen) => queen.text);
  return columns.join("") || "solve";
}
