// Keeps the notes of vertices and the heads of arrows off each other.
import { toward } from "../scene/arrow.ts";
import type { Box, Point } from "../scene/scene.ts";

export const RADIUS = 19;
export const HEAD = 12;
/** A side is chosen for a note of this width, whatever it says, so that it holds still. */
const USUAL_WIDTH = 30;

/** Which way a note lies from its vertex, as the signs of x and y. */
export type Side = readonly [number, number];
export const [ABOVE, CORNER]: [Side, Side] = [
  [0, -1],
  [1, -1],
];
const SIDES: Side[] = [ABOVE, CORNER, [-1, -1], [1, 0], [-1, 0], [1, 1], [-1, 1], [0, 1]];

export function noteBox({ x, y }: Point, [across, down]: Side, shift = 0, width = USUAL_WIDTH): Box {
  const centre = x + across * (down ? RADIUS + shift : RADIUS - 4 + width / 2);
  return { x: centre - width / 2, y: y + down * (across ? 17 : 27) - 11, width, height: 22 };
}

const isNear = ({ x, y }: Point, box: Box, reach: number) =>
  Math.hypot(Math.max(box.x - x, 0, x - box.x - box.width), Math.max(box.y - y, 0, y - box.y - box.height)) <
  reach;

/** Whether a head that points from `from` to `vertex`, and stops `short` of its centre, touches a box. */
const touches = (box: Box, from: Point, vertex: Point, short = RADIUS) =>
  isNear(toward(vertex, from, short + 2), box, 2) || isNear(toward(vertex, from, short + HEAD - 3), box, 5);

/** An edge as one of its ends sees it. */
export interface Spoke {
  readonly middle: Point;
  readonly hasHead: boolean;
}

/**
 * The side for each vertex's note: the `usual` one or, if an arrow arrives there, the first that is free.
 * A note is never moved onto an edge, where it would pass for a weight.
 */
export function sidesOf(
  points: readonly Point[],
  spokes: readonly (readonly Spoke[])[],
  labels: readonly Point[],
  usual: Side,
  { width, height }: Pick<Box, "width" | "height">,
): Side[] {
  const boxes = points.map((point) => noteBox(point, usual));
  return points.map((point, vertex) => {
    const touching = (box: Box) => spokes[vertex]?.filter(({ middle }) => touches(box, middle, point)) ?? [];
    if (!touching(boxes[vertex] as Box).some(({ hasHead }) => hasHead)) return usual;
    const isFree = (box: Box) =>
      touching(box).length === 0 &&
      Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height) >= 0 &&
      !labels.some((label) => isNear(label, box, 9)) &&
      boxes.every(
        ({ x, y }, other) =>
          other === vertex ||
          (!isNear(points[other] as Point, box, RADIUS + 8) &&
            (Math.abs(x - box.x) >= box.width || Math.abs(y - box.y) >= box.height)),
      );
    const side = SIDES.find((each) => isFree(noteBox(point, each))) ?? usual;
    boxes[vertex] = noteBox(point, side);
    return side;
  });
}

/** Where an arrow ends: at its vertex, or short of a note that is wide or had nowhere else to go. */
export function tipOf(from: Point, vertex: Point, note: Box | undefined): Point {
  let short = RADIUS;
  while (note && short < 3 * RADIUS && touches(note, from, vertex, short)) short++;
  return toward(vertex, from, short);
}
