import type { Now } from "gaam";
import {
  bestAfter,
  type Given,
  givenOf,
  type Input,
  type Interval,
  identify,
  intervalsIn,
} from "./intervals.ts";

/** How the input's intervals stand at a moment. */
export interface Progress {
  /** As the listing has ordered them so far. */
  readonly rows: readonly Given[];
  /** Those that the loop has come to. */
  readonly seen: readonly Given[];
  readonly chosen: readonly Given[];
  /** With `chosen`, a schedule that is as large as those choices allow. */
  readonly rest: readonly Given[];
  /** What stood in that schedule in place of the latest choice. */
  readonly replaced: Given | undefined;
}

/** The loop keeps no index, so its place is read from its past. */
function seenBy(now: Now<Input>): Interval[] {
  const seen: Interval[] = [];
  for (let step = 1; step <= now.step && seen.length < now.input.intervals.length; step++) {
    const then = now.asOf(step);
    const end = then.variable("end");
    if (end.justWritten) seen.push({ start: then.variable("start").number, end: end.number });
  }
  return seen;
}

export function progressOf(now: Now<Input>): Progress {
  const given = givenOf(now.input);
  const ordered = identify(intervalsIn(now.variable("order")), given);
  const chosen = identify(intervalsIn(now.finished ? now.result : now.variable("chosen")), given);
  return {
    rows: ordered.length === given.length ? ordered : given,
    seen: identify(seenBy(now), given),
    chosen,
    rest: bestAfter(chosen, given),
    replaced: chosen.length > 0 ? bestAfter(chosen.slice(0, -1), given)[0] : undefined,
  };
}

/** Those still to come that start before the latest choice ends. */
export function ruledOut(now: Now<Input>): Given[] {
  const { rows, seen } = progressOf(now);
  return rows.filter((row) => !seen.includes(row) && row.start < now.number("free_from"));
}
