// The parts of a picture that stand for slots.
import { arrowHead, toward } from "./arrow.ts";
import { centreOf } from "./camera.ts";
import type { Box, Mark, Paint, Point } from "./scene.ts";

type Place = NonNullable<Paint["place"]>;
export type Placed = Box & Place;

export function placesIn(marks: readonly Mark[], origin: Point = { x: 0, y: 0 }): Placed[] {
  return marks.flatMap((mark): Placed | Placed[] => {
    if (mark.shape === "path" || mark.shape === "text") return [];
    const [x, y] = [origin.x + mark.x, origin.y + mark.y];
    if (mark.shape === "group") return placesIn(mark.marks, { x, y });
    if (!mark.place) return [];
    if (mark.shape === "rect") return { ...mark.place, x, y, width: mark.width, height: mark.height };
    return {
      ...mark.place,
      x: x - mark.radius,
      y: y - mark.radius,
      width: 2 * mark.radius,
      height: 2 * mark.radius,
    };
  });
}

export const isAt = (a: Place, b: Place | undefined): boolean => a.owner === b?.owner && a.key === b.key;

/** Rings a value and its sources, and draws an arrow from each source. */
export function originMarks(places: readonly Placed[], picked: Place, sources: readonly Place[]): Mark[] {
  const ring = ({ x, y, width, height }: Box, stroke: "ink" | "readInk"): Mark => ({
    shape: "rect",
    x: x - 2,
    y: y - 2,
    width: width + 4,
    height: height + 4,
    radius: 8,
    stroke,
    strokeWidth: 2.5,
    dashed: stroke === "readInk",
  });
  const own = places.filter((place) => isAt(place, picked));
  const from = places.filter(
    (place) => !isAt(place, picked) && sources.some((source) => isAt(place, source)),
  );
  const arrows = from.flatMap((source): Mark[] => {
    if (!own[0]) return [];
    const [start, end] = [centreOf(source), centreOf(own[0])];
    const [tail, tip] = [toward(start, end, 12), toward(end, start, 12)];
    return [
      { shape: "path", path: `M${tail.x} ${tail.y}L${tip.x} ${tip.y}`, stroke: "readInk", strokeWidth: 2 },
      arrowHead(tail, tip, "readInk", 8),
    ];
  });
  return [...from.map((box) => ring(box, "readInk")), ...own.map((box) => ring(box, "ink")), ...arrows];
}
