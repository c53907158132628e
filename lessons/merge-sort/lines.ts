import type { Mark, Point } from "gaam";
import type { Merge } from "./calls.ts";

/** The room between a merge's two halves and its result. */
export interface Band {
  readonly top: number;
  readonly bottom: number;
  readonly xOf: (index: number) => number;
}

interface Line {
  readonly from: number;
  readonly to: number;
  readonly isWaiting: boolean;
}

/** Waiting items keep their order after those that have moved, so the lines cross once for each inversion counted so far. */
function linesOf({ low, items, sources }: Merge): Line[] {
  const waiting = items.map((_, at) => low + at).filter((index) => !sources.includes(index));
  const lines = [...sources, ...waiting].map((from, at) => ({
    from,
    to: low + at,
    isWaiting: at >= sources.length,
  }));
  return lines.filter(({ from, to }) => from >= low && Math.max(from, to) < low + items.length);
}

function crossing(a: Line, b: Line, { top, bottom, xOf }: Band): Point {
  const share = (b.from - a.from) / (b.from - a.from + a.to - b.to);
  return { x: xOf(a.from + share * (a.to - a.from)), y: top + share * (bottom - top) };
}

/** A line from each item to its new place, and a dot where two cross. `newest` is the place that was just filled. */
export function lineMarks(merge: Merge, band: Band, newest: number | undefined): Mark[] {
  const { top, bottom, xOf } = band;
  const lines = linesOf(merge);
  const paths = lines.map(
    ({ from, to, isWaiting }): Mark => ({
      shape: "path",
      path: `M${xOf(from)} ${top}L${xOf(to)} ${bottom}`,
      stroke: to === newest ? "now" : "muted",
      strokeWidth: to === newest ? 2.5 : 1.25,
      dashed: isWaiting,
    }),
  );
  const dots = lines.flatMap((later) =>
    lines
      .filter(({ from, to }) => from < later.from && to > later.to)
      .map(
        (earlier): Mark => ({
          shape: "circle",
          ...crossing(earlier, later, band),
          ...(later.to === newest ? { radius: 5, fill: "now", stroke: "card" } : { radius: 3, fill: "ink" }),
        }),
      ),
  );
  return [...paths, ...dots];
}
