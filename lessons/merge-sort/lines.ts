import { type Point, type Sheet, upTo } from "gaam";
import type { mergeOf } from "./calls.ts";

/**
 * A line from each item to its new place, and a dot where two cross. Waiting items keep their order after those
 * that have moved, so there is a dot for each inversion counted so far. `newest` is the place just filled.
 */
export function drawLines(
  sheet: Sheet,
  { low, high, sources }: ReturnType<typeof mergeOf>,
  pointAt: (index: number, share: number) => Point,
  newest: number,
): void {
  const all = [...sources, ...upTo(high, low).filter((index) => !sources.includes(index))];
  const lines = all
    .map((from, at) => ({ from, to: low + at }))
    .filter(({ from, to }) => from >= low && Math.max(from, to) < high);
  for (const { from, to } of lines)
    sheet.line(
      [pointAt(from, 0), pointAt(to, 1)],
      to === newest ? "now" : "muted",
      to === newest ? 2.5 : 1.25,
      to >= low + sources.length,
    );
  for (const b of lines)
    for (const a of lines.filter(({ from, to }) => from < b.from && to > b.to)) {
      const share = (b.from - a.from) / (b.from - a.from + a.to - b.to);
      const crossing = pointAt(a.from + share * (a.to - a.from), share);
      if (b.to === newest) sheet.dot(crossing, 5, "now", { stroke: "card" });
      else sheet.dot(crossing, 3, "ink");
    }
}
