// The parts of a picture that stand for slots.
import { arrowHead, toward } from "./arrow.ts";
import { centreOf } from "./camera.ts";
import { type Box, type Mark, type Paint, type Point, textWidth } from "./scene.ts";

export type Place = NonNullable<Paint["place"]>;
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

const ring = (
  { x, y, width, height }: Box,
  stroke: "ink" | "readInk",
  dashed = stroke === "readInk",
): Mark => ({
  shape: "rect",
  x: x - 2,
  y: y - 2,
  width: width + 4,
  height: height + 4,
  radius: 8,
  stroke,
  strokeWidth: 2.5,
  dashed,
});

/** Rings a variable's places, and the labels that have its name. */
export function pointedMarks(marks: readonly Mark[], name: string, holds: (place: Place) => boolean): Mark[] {
  const labels = (within: readonly Mark[]): Mark[] =>
    within.flatMap((mark): Mark | Mark[] => {
      if (mark.shape === "group") return { ...mark, marks: labels(mark.marks) };
      if (mark.shape !== "text" || !mark.text.split(/[^\p{L}\d_]+/u).includes(name) || mark.prose) return [];
      const [width, height] = [textWidth(mark.text, mark.size) + 4, 1.2 * mark.size];
      const x = mark.x - { left: 2, centre: width / 2, right: width - 2 }[mark.align ?? "centre"];
      return ring({ x, y: mark.y - height / 2, width, height }, "readInk", false);
    });
  return [
    ...placesIn(marks).flatMap((place) => (holds(place) ? ring(place, "readInk", false) : [])),
    ...labels(marks),
  ];
}

/** Rings a value and its sources, and draws an arrow from each source. */
export function originMarks(places: readonly Placed[], picked: Place, sources: readonly Place[]): Mark[] {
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
      arrowHead(tail, tip, "readInk"),
    ];
  });
  return [...from.map((box) => ring(box, "readInk")), ...own.map((box) => ring(box, "ink")), ...arrows];
}
