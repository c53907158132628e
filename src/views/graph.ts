import { arrowHead } from "../scene/arrow.ts";
import {
  type Box,
  type Mark,
  type Point,
  type Scene,
  type Spot,
  type Target,
  type Tone,
  textWidth,
} from "../scene/scene.ts";
import type { Slot } from "../trace/slot.ts";
import { LOOKS, type Look, placeOf } from "./cells.ts";
import { layOut, layOutCompactly } from "./graph-layout.ts";
import {
  ABOVE,
  CORNER,
  HEAD,
  noteBox,
  RADIUS,
  type Side,
  type Spoke,
  sidesOf,
  tipOf,
} from "./graph-notes.ts";
import { type Route, routesOf } from "./graph-routes.ts";

/** Two vertices and a weight. */
export type Edge = readonly [number, number, number];

export interface VertexStyle {
  readonly look: Look;
  /** In place of its number. */
  readonly label?: string;
  /** A value shown under its number, such as its distance. */
  readonly note?: string | undefined;
  /** Moves the note of a `compact` graph to the right, so that a wide one clears the number. */
  readonly noteShift?: number;
  /** In place of the fill of a `plain` vertex, such as the colour of its group. */
  readonly fill?: Tone | undefined;
  /** A second outline, for a vertex of the set that matters now. */
  readonly ring?: Tone | undefined;
  /** The value that pressing it asks about. If it has a `click`, its note does that. */
  readonly slot?: Slot | undefined;
  readonly click?: Pick<Target, "label" | "action">;
}

/** An edge that is `passed` was looked at and not chosen; one that is `traced` is chosen, and being read. */
export type EdgeLook = "plain" | "used" | "chosen" | "passed" | "now" | "read" | "traced" | "bad";

export interface GraphOptions {
  readonly vertex: (vertex: number) => VertexStyle;
  /** Nothing for an edge that is not there yet. */
  readonly edge: (edge: Edge, index: number) => EdgeLook | undefined;
  /** Each edge, or each that passes this test, has an arrow at its second vertex. */
  readonly directed?: boolean | ((index: number) => boolean);
  /** Turns an edge's arrow round. */
  readonly isReversed?: (index: number) => boolean;
  /** Its label; nothing for none. By default, the number. */
  readonly weight?: (weight: number, index: number) => string | undefined;
  /** Where each vertex goes, in place of the usual layout. */
  readonly places?: readonly Point[];
  /** For a graph that shares its picture: short edges, which bend round vertices, and notes at a corner. */
  readonly compact?: boolean;
  /** Makes the edges its spots, in place of the vertices. */
  readonly edgeName?: (index: number) => string;
}

const MARGIN = { x: 40, y: 46 };
/** How far a `compact` graph moves its places. */
export const COMPACT_MARGIN = { x: 44, y: 30 };
const MOST_AT_A_GLANCE = 40;
const EDGE_SPOT = 32;
const EDGES: Record<EdgeLook, { stroke: Tone; strokeWidth: number; dashed?: boolean; ink: Tone }> = {
  plain: { stroke: "shade", strokeWidth: 1.75, ink: "muted" },
  used: { stroke: "muted", strokeWidth: 2.25, ink: "ink" },
  chosen: { stroke: "ink", strokeWidth: 3.5, ink: "ink" },
  passed: { stroke: "muted", strokeWidth: 1.5, dashed: true, ink: "muted" },
  now: { stroke: "now", strokeWidth: 4.5, ink: "nowInk" },
  read: { stroke: "readInk", strokeWidth: 2.5, dashed: true, ink: "readInk" },
  traced: { stroke: "readInk", strokeWidth: 5.5, ink: "readInk" },
  bad: { stroke: "bad", strokeWidth: 6, ink: "bad" },
};

function vertexMarks(
  vertex: number,
  { x, y }: Point,
  { look, note, label = `${vertex}`, fill: own = "card", ring, slot, click }: VertexStyle,
  tag: Box | undefined,
): Mark[] {
  const { fill, ink, stroke = "ink" } = LOOKS[look];
  const isOpen = look === "plain" || look === "blank";
  const outline = { stroke: look === "blank" ? "muted" : stroke, strokeWidth: 1.5, dashed: look === "blank" };
  const marks: Mark[] = [
    ...(ring
      ? [{ shape: "circle", x, y, radius: RADIUS + 4, fill: "card", stroke: ring, strokeWidth: 2.5 } as const]
      : []),
    {
      shape: "circle",
      id: `v${vertex}`,
      x,
      y,
      radius: RADIUS,
      fill: isOpen ? own : fill,
      ...outline,
      ...placeOf(click ? undefined : slot),
    },
    {
      shape: "text",
      id: `v${vertex}:name`,
      x,
      y,
      text: label,
      size: Math.min(17, (2 * RADIUS - 4) / textWidth(label, 1)),
      fill: ink,
      bold: true,
    },
  ];
  if (note && tag) {
    marks.push(
      {
        shape: "rect",
        id: `v${vertex}:tag`,
        ...tag,
        radius: 7,
        fill: isOpen ? "cell" : fill,
        stroke: "card",
        strokeWidth: 1.5,
        ...placeOf(click && slot),
      },
      {
        shape: "text",
        id: `v${vertex}:note`,
        x: tag.x + tag.width / 2,
        y: tag.y + 11,
        text: note,
        size: 15,
        fill: ink,
      },
    );
  }
  return marks;
}

/** A graph on the vertices 0 to `count` − 1. Pass the same list of edges at every step. */
export function graph(count: number, edges: readonly Edge[], options: GraphOptions): Scene {
  const { compact = false, directed, edgeName } = options;
  const margin = compact ? COMPACT_MARGIN : MARGIN;
  const places = options.places ?? (compact ? layOutCompactly : layOut)(count, edges);
  const points = places.map(({ x, y }) => ({ x: x + margin.x, y: y + margin.y }));
  const width = Math.max(...points.map((point) => point.x)) + margin.x;
  const routes = routesOf(points, edges, compact ? width : undefined);
  const lines: Mark[] = [];
  const weights: Mark[] = [];
  const heads: Mark[] = [];
  const height = routes.reduce(
    (most, { middle }) => Math.max(most, middle.y + 12),
    Math.max(...points.map((point) => point.y)) + RADIUS + (compact ? 7 : 4),
  );
  // Every arrow that any step may have counts, so that the notes hold still.
  const spokes = points.map((): Spoke[] => []);
  edges.forEach(([u, v], index) => {
    const { middle } = routes[index] as Route;
    const hasHead = Boolean(directed) && u !== v;
    spokes[u]?.push({ middle, hasHead: hasHead && options.isReversed !== undefined });
    spokes[v]?.push({ middle, hasHead });
  });
  const usual = compact ? CORNER : ABOVE;
  const labels = routes.map(({ label }) => label);
  const sides = sidesOf(points, spokes, labels, usual, { width, height });
  const vertices = points.map((point, vertex) => {
    const box = { x: point.x - RADIUS, y: point.y - RADIUS, width: 2 * RADIUS, height: 2 * RADIUS };
    const [style, side] = [options.vertex(vertex), sides[vertex] as Side];
    if (!style.note) return { point, box, style };
    const tag = noteBox(point, side, style.noteShift, textWidth(style.note, 15) + 12);
    const x = side === usual ? tag.x : Math.max(0, Math.min(tag.x, width - tag.width));
    return { point, box, style, tag: { ...tag, x } };
  });
  edges.forEach((edge, index) => {
    const { path, middle, label } = routes[index] as Route;
    const look = options.edge(edge, index);
    if (!look) return;
    const { ink, ...line } = EDGES[look];
    const text = (options.weight ?? String)(edge[2], index);
    lines.push({ shape: "path", id: `e${index}`, path, ...line });
    const end = vertices[options.isReversed?.(index) ? edge[0] : edge[1]];
    if (end && (typeof directed === "function" ? directed(index) : directed) && edge[0] !== edge[1]) {
      const tip = tipOf(middle, end.point, end.tag);
      // Along the line from the middle, even if the tip has been held back beyond it.
      const from = { x: tip.x + middle.x - end.point.x, y: tip.y + middle.y - end.point.y };
      heads.push(arrowHead(from, tip, look === "plain" ? ink : line.stroke, HEAD));
    }
    if (text === undefined) return;
    const half = textWidth(text, 15) / 2 + 3;
    weights.push(
      {
        shape: "rect",
        x: label.x - half,
        y: label.y - 9,
        width: 2 * half,
        height: 18,
        radius: 8,
        fill: "card",
      },
      { shape: "text", ...label, text, size: 15, fill: ink, bold: look !== "plain" && look !== "passed" },
    );
  });
  const spots: Spot[] = edgeName
    ? routes.map(({ label }, index) => ({
        name: edgeName(index),
        x: label.x - EDGE_SPOT / 2,
        y: label.y - EDGE_SPOT / 2,
        width: EDGE_SPOT,
        height: EDGE_SPOT,
      }))
    : vertices.map(({ box }, vertex) => ({ name: `${vertex}`, ...box }));
  return {
    width,
    height,
    marks: [
      ...lines,
      ...weights,
      ...vertices.flatMap(({ point, style, tag }, vertex) => vertexMarks(vertex, point, style, tag)),
      ...heads,
    ],
    targets: vertices.flatMap(({ box, style }) => (style.click ? [{ ...box, ...style.click }] : [])),
    spots,
    mustBeLegible: count > MOST_AT_A_GLANCE,
    focus: vertices.find(({ style }) => style.look === "now")?.box,
  };
}
