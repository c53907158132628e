import { forceCollide, forceLink, forceSimulation, type SimulationNodeDatum } from "d3-force";
import { hierarchy, tree } from "d3-hierarchy";
import type { Point } from "../scene/scene.ts";

/** The two vertices of an edge. */
export type Pair = readonly [number, number, ...unknown[]];
type LayoutNode = SimulationNodeDatum & { x: number; y: number };

const EDGE_LENGTH = 125;
const CLEARANCE = 38;
const STARTS = 8;
const FEW_VERTICES = 40;
/** A vertex has a note above it, so it needs more height than width. */
const TALLER = 1.3;

/** Hops between each two vertices; separate components count as a little further than any. */
function hops(count: number, edges: readonly Pair[]): number[][] {
  const rows = Array.from({ length: count }, (_, source) => {
    const found = new Map([[source, 0]]);
    for (const [vertex, distance] of found) {
      for (const [u, v] of edges) {
        const next = u === vertex ? v : v === vertex ? u : vertex;
        if (!found.has(next)) found.set(next, distance + 1);
      }
    }
    return found;
  });
  const apart = Math.max(1.2, Math.sqrt(count) * 0.65);
  return rows.map((found) => rows.map((_, vertex) => found.get(vertex) ?? apart));
}

/** Springs between all pairs, as long as their distance in the graph, from one starting order. */
function relax(distances: number[][], start: number, edgeLength: number): Point[] {
  const nodes: LayoutNode[] = distances.map((_, vertex) => {
    const angle = vertex * (0.7 + start * 0.61);
    return { x: Math.cos(angle) * (90 + vertex * 5), y: Math.sin(angle) * (90 + vertex * 5) };
  });
  const links = distances.flatMap((row, source) =>
    row.slice(0, source).map((far, target) => ({ source, target, far })),
  );
  const springs = forceLink<LayoutNode, (typeof links)[number]>(links)
    .distance(({ far }) => far * edgeLength)
    .strength(({ far }) => 0.5 / far ** 2);
  forceSimulation(nodes).force("springs", springs).force("room", forceCollide(CLEARANCE)).stop().tick(200);
  return nodes;
}

function distanceToSegment(point: Point, a: Point, b: Point): number {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const along = Math.min(1, Math.max(0, ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy)));
  return Math.hypot(a.x + along * dx - point.x, a.y + along * dy - point.y);
}

/** Edges that cross, and, worse, edges that pass under a vertex. */
function clutter(points: readonly Point[], edges: readonly Pair[]): number {
  const segments = edges
    .filter(([u, v]) => u !== v)
    .map(([u, v]) => [points[u], points[v]] as [Point, Point]);
  const side = (a: Point, b: Point, c: Point) =>
    Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
  let total = 0;
  for (const [a, b] of segments) {
    total += 6 * points.filter((p) => p !== a && p !== b && distanceToSegment(p, a, b) < CLEARANCE).length;
    total += segments.filter(
      ([c, d]) => side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0,
    ).length;
  }
  return total;
}

/** Turns a drawing so that it lies flat, with vertex 0 to the left and its corner at the origin. */
function settle(points: readonly Point[]): Point[] {
  const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
  const [cx, cy] = [mean(points.map((p) => p.x)), mean(points.map((p) => p.y))];
  const centred = points.map((p) => ({ x: p.x - cx, y: p.y - cy }));
  const angle =
    Math.atan2(2 * mean(centred.map((p) => p.x * p.y)), mean(centred.map((p) => p.x ** 2 - p.y ** 2))) / 2;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const turned = centred.map((p) => ({ x: p.x * cos + p.y * sin, y: p.y * cos - p.x * sin }));
  const flip = (turned[0]?.x ?? 0) > 0 ? -1 : 1;
  const [left, top] = [Math.min(...turned.map((p) => p.x * flip)), Math.min(...turned.map((p) => p.y))];
  return turned.map((p) => ({ x: p.x * flip - left, y: (p.y - top) * TALLER }));
}

const layouts = new WeakMap<readonly Pair[], Point[]>();

/** Where each vertex goes. It is worked out once for a list of edges, so that vertices hold still. */
export function layOut(count: number, edges: readonly Pair[]): Point[] {
  let points = layouts.get(edges);
  if (points?.length !== count) {
    const distances = hops(count, edges);
    // A dense graph needs longer edges, for its weights to stay apart.
    const edgeLength =
      EDGE_LENGTH * Math.max(1, edges.length / (1.6 * count), count > FEW_VERTICES ? 1 : edges.length / 25);
    const tries = Array.from({ length: count > FEW_VERTICES ? 1 : STARTS }, (_, start) =>
      relax(distances, start, edgeLength),
    );
    const scores = tries.map((attempt) => clutter(attempt, edges));
    points = settle(tries[scores.indexOf(Math.min(...scores))] as Point[]);
    layouts.set(edges, points);
  }
  return points;
}

const SHRUNK = 0.78;

/** The same drawing, smaller, and with no room for notes above the vertices. */
export const layOutCompactly = (count: number, edges: readonly Pair[]): Point[] =>
  layOut(count, edges).map(({ x, y }) => ({ x: x * SHRUNK, y: (y * SHRUNK) / TALLER }));

const TREE_SPACING: [number, number] = [62, 82];

/** A graph that is a tree, hung from a root. Nothing for any other. */
export function layOutTree(count: number, edges: readonly Pair[], root: number): Point[] | undefined {
  if (edges.length !== count - 1) return undefined;
  const reached = new Set([root]);
  const childrenOf = (vertex: number) => {
    const next = new Set(edges.flatMap(([u, v]) => (u === vertex ? [v] : v === vertex ? [u] : [])));
    return [...next].filter((child) => !reached.has(child) && reached.add(child));
  };
  const nodes = tree<number>()
    .nodeSize(TREE_SPACING)
    .separation(() => 1)(hierarchy(root, childrenOf))
    .descendants();
  const left = Math.min(...nodes.map(({ x }) => x));
  return nodes.length < count
    ? undefined
    : nodes.sort((a, b) => a.data - b.data).map(({ x, y }) => ({ x: x - left, y }));
}
