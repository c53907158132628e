// The way that each edge takes between vertices that are already placed.
import { type Point, pathPoint } from "../scene/scene.ts";
import type { Pair } from "./graph-layout.ts";

export interface Route {
  readonly path: string;
  /** Halfway along it. */
  readonly middle: Point;
  readonly label: Point;
}

/** Between two parallel edges. */
const FAN = 24;
/** How near an edge, or its label, may come to the centre of a vertex that is in its way. */
const CLEARANCE = 27;
const LABEL_ROOM = 28;
const BOWS = [0, 12, -12, 22, -22, 32, -32, 42, -42];
const LABEL_SHARES = [0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74];
const SAMPLES = Array.from({ length: 19 }, (_, index) => (index + 1) / 20);

const apart = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

function loop({ x, y }: Point, rank: number): Route {
  const reach = 70 + rank * 28;
  const controls = [-48, 48].map((side) => pathPoint({ x: x + side, y: y + reach })).join(" ");
  const middle = { x, y: y + reach * 0.75 };
  return { path: `M${pathPoint({ x, y })}C${controls} ${pathPoint({ x, y })}`, middle, label: middle };
}

/** The point at a `share` of the way along a parabola whose middle is `bow` to one side. */
function along(a: Point, b: Point, bow: number, share: number): Point {
  const aside = (4 * share * (1 - share) * bow) / apart(a, b);
  return {
    x: a.x * (1 - share) + b.x * share + (b.y - a.y) * aside,
    y: a.y * (1 - share) + b.y * share + (a.x - b.x) * aside,
  };
}

/**
 * Parallel edges fan out. Given the `width` to stay within, an edge also bends round the vertices in
 * its way, and its label slides clear of the other labels.
 */
export function routesOf(points: readonly Point[], edges: readonly Pair[], width?: number): Route[] {
  const ends = edges.map(([u, v]) => `${Math.min(u, v)} ${Math.max(u, v)}`);
  const labels: Point[] = [];
  return edges.map(([u, v], index) => {
    const [a, b] = [points[Math.min(u, v)], points[Math.max(u, v)]] as [Point, Point];
    const parallel = ends.flatMap((pair, other) => (pair === ends[index] ? [other] : []));
    const rank = parallel.indexOf(index);
    if (a === b) return loop(a, rank);
    const fan = parallel.map((_, each) => (each - (parallel.length - 1) / 2) * FAN);
    let [bow, share] = [fan[rank] as number, 0.5];
    if (width !== undefined) {
      const others = points.filter((point) => point !== a && point !== b);
      const isFree = (point: Point) =>
        Math.min(point.x, width - point.x, point.y) >= 10 &&
        others.every((other) => apart(point, other) >= CLEARANCE);
      const passes = (extra: number) =>
        fan.every((offset) => SAMPLES.every((each) => isFree(along(a, b, offset + extra, each))));
      bow += BOWS.find(passes) ?? 0;
      const hasRoom = (point: Point) =>
        labels.every((other) => apart(point, other) >= LABEL_ROOM) &&
        Math.min(apart(point, a), apart(point, b)) >= CLEARANCE + 4;
      share = LABEL_SHARES.find((each) => hasRoom(along(a, b, bow, each))) ?? share;
    }
    const label = along(a, b, bow, share);
    labels.push(label);
    return {
      path: `M${pathPoint(a)}Q${pathPoint(along(a, b, 2 * bow, 0.5))} ${pathPoint(b)}`,
      middle: along(a, b, bow, 0.5),
      label,
    };
  });
}
