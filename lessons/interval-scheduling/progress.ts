import { type Now, onWrite } from "gaam";
import { bestAfter, type Given, givenOf, type Input, identify, intervalsIn } from "./intervals.ts";

/** How the input's intervals stand at a moment. */
export function progressOf(now: Now<Input>) {
  const given = givenOf(now.input);
  const ordered = identify(intervalsIn(now.variable("order")), given);
  const chosen = identify(intervalsIn(now.finished ? now.result : now.variable("chosen")), given);
  // The loop keeps no index, so its place is read from its past.
  const visits = now.stepsOf(onWrite("end")).slice(0, given.length);
  const passed = visits
    .filter((step) => step <= now.step)
    .map((step) => now.asOf(step).values("start", "end"));
  return {
    /** As the listing has ordered them so far. */
    rows: ordered.length === given.length ? ordered : given,
    seen: identify(passed, given),
    chosen,
    /** With `chosen`, a schedule that is as large as those choices allow. */
    rest: bestAfter(chosen, given),
    /** What stood in that schedule in place of the latest choice, if that was another interval. */
    replaced: bestAfter(chosen.slice(0, -1), given).find(
      (first, at) => at === 0 && first.label !== (chosen.at(-1) ?? first).label,
    ),
  };
}

/** Those still to come that start before the latest choice ends. */
export function ruledOut(now: Now<Input>): Given[] {
  const { rows, seen } = progressOf(now);
  return rows.filter((row) => !seen.includes(row) && row.start < now.number("free_from"));
}
