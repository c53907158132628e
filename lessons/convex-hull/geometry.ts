import type { Point, Rows } from "gaam";

export const pointOf = ([x = Number.NaN, y = Number.NaN]: readonly number[]): Point => ({ x, y });

export const isAt = (a: Point, b: Point | undefined): boolean => a.x === b?.x && a.y === b.y;

/** Each point once, by x and then by y. */
export const inOrder = (points: readonly Point[]): Point[] =>
  points
    .filter((point, at) => points.findIndex((other) => isAt(point, other)) === at)
    .sort((a, b) => a.x - b.x || a.y - b.y);

export const orderOf = (points: Rows): Point[] => inOrder(points.map(pointOf));

export const turn = (a: Point, b: Point, c: Point): number =>
  a.x * (b.y - c.y) + b.x * (c.y - a.y) + c.x * (a.y - b.y) || 0;

/** By the definition: a side of the hull has every point on its left, or on the side itself. */
export function hullOf(points: readonly Point[]): Point[] {
  const all = inOrder(points);
  const isBetween = (a: Point, b: Point, c: Point) =>
    (a.x - c.x) * (b.x - c.x) + (a.y - c.y) * (b.y - c.y) <= 0;
  const isSide = (a: Point, b: Point) =>
    a !== b && all.every((c) => turn(a, b, c) > 0 || (turn(a, b, c) === 0 && isBetween(a, b, c)));
  const hull = all.slice(0, 1);
  // The walk goes on over the corners that it adds, until it is back at the first.
  for (const corner of hull) {
    const next = all.find((other) => isSide(corner, other));
    if (next && !hull.includes(next)) hull.push(next);
  }
  return hull;
}

/** The hull from its first point to its last, or on from its last to its first. */
export function halfOf(points: readonly Point[], isUpper: boolean): Point[] {
  const hull = hullOf(points);
  const last = hull.findIndex((corner) => isAt(corner, inOrder(points).at(-1)));
  if (!isUpper || hull.length < 2) return hull.slice(0, last + 1);
  return [...hull.slice(last), ...hull.slice(0, 1)];
}
