import { type Point, type Rows, sorted, sum, upTo } from "gaam";

export type Side = readonly [from: Point, to: Point];

export const ORIGIN: Point = { x: 0, y: 0 };

export const cornersOf = (points: Rows): Point[] => points.map(([x = 0, y = 0]) => ({ x, y }));

export const sidesOf = (corners: readonly Point[]): Side[] =>
  corners.map((corner, at) => [corner, corners[(at + 1) % corners.length] ?? corner]);

export const cross = (a: Point, b: Point): number => a.x * b.y - a.y * b.x;

const turn = ([a, b]: Side, c: Point) => cross(a, b) + cross(b, c) + cross(c, a);

const holds = ([a, b]: Side, c: Point) =>
  turn([a, b], c) === 0 && (a.x - c.x) * (b.x - c.x) + (a.y - c.y) * (b.y - c.y) <= 0;

/** The first two sides that share more than the corner between neighbours. No two corners may be the same. */
export function meetingSides(corners: readonly Point[]): [number, number] | undefined {
  const parts = (side: Side, [c, d]: Side) => turn(side, c) * turn(side, d) < 0;
  const touches = (side: Side, other: Side) => other.some((end) => !side.includes(end) && holds(side, end));
  const sides = sidesOf(corners);
  for (const [at, a] of sides.entries()) {
    const other = sides.findIndex((b) => (parts(a, b) && parts(b, a)) || touches(a, b));
    if (other >= 0) return [at, other];
  }
  return undefined;
}

/**
 * Where the sides cross the middle of each column of unit width. No corner lies inside a column,
 * so these heights give exact areas, with no cross product.
 */
function columnsOf(corners: readonly Point[]) {
  const xs = corners.map(({ x }) => x);
  return upTo(Math.max(...xs), Math.min(...xs)).map((left) =>
    sidesOf(corners)
      .filter(([a, b]) => a.x > left !== b.x > left)
      .map(([a, b]) => ({ y: a.y + ((b.y - a.y) * (left + 0.5 - a.x)) / (b.x - a.x), isTop: b.x < a.x })),
  );
}

/** Twice the area that a closed path goes round, counterclockwise less clockwise. */
export function twiceSigned(corners: readonly Point[]): number {
  const heights = columnsOf(corners).flatMap((column) => column.map(({ y, isTop }) => (isTop ? y : -y)));
  return Math.round(2 * sum(heights)) || 0;
}

/** Twice the area inside a polygon: going up a column, we enter and leave by turns. */
export function twiceInside(corners: readonly Point[]): number {
  const lengths = columnsOf(corners).flatMap((column) =>
    sorted(column.map(({ y }) => y)).map((y, at) => (at % 2 === 1 ? y : -y)),
  );
  return Math.round(2 * sum(lengths));
}

/**
 * Triangles to paint in order, so that each place shows how often it is counted, given each side's sign.
 * Between the directions of two neighbouring corners no sides cross, so there the nearer cover the farther.
 */
export function coverOf(sides: readonly Side[], signs: readonly number[]) {
  const angles = sorted([...new Set(sides.map(([{ x, y }]) => Math.atan2(y, x)))]);
  const along = (angle: number, length = 1) => ({ x: length * Math.cos(angle), y: length * Math.sin(angle) });
  const reach = ([a, b]: Side, angle: number) =>
    cross(a, b) / (cross(along(angle), b) - cross(along(angle), a));
  return angles.flatMap((from, at) => {
    const to = angles[at + 1] ?? (angles[0] ?? 0) + 2 * Math.PI;
    const middle = (from + to) / 2;
    const spans = ([a, b]: Side) =>
      [cross(a, along(middle)), cross(along(middle), b)].every((part) => part * cross(a, b) > 0);
    const met = sides
      .flatMap((side, index) => (signs[index] && spans(side) ? { side, sign: signs[index] } : []))
      .sort((a, b) => reach(b.side, middle) - reach(a.side, middle));
    return met.map(({ side }, depth) => ({
      corners: [ORIGIN, ...[from, to].map((angle) => along(angle, reach(side, angle)))],
      count: sum(met.slice(0, depth + 1).map(({ sign }) => sign)),
    }));
  });
}
