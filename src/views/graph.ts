import { arrowHead, toward } from "../scene/arrow.ts";
import {
  type Mark,
  type Point,
  rounded,
  type Scene,
  type Target,
  type Tone,
  textWidth,
} from "../scene/scene.ts";
import { LOOKS, type Look } from "./cells.ts";
import { layOut } from "./graph-layout.ts";

/** Two vertices and a weight. */
export type Edge = readonly [number, number, number];

export interface VertexStyle {
  readonly look: Look;
  /** In place of its number. */
  readonly label?: string;
  /** A value shown under its number, such as its distance. */
  readonly note?: string;
  readonly click?: Pick<Target, "label" | "action">;
}

export type EdgeLook = "plain" | "chosen" | "now" | "read";

export interface GraphOptions {
  readonly vertex: (vertex: number) => VertexStyle;
  /** Nothing for an edge that is not there yet. */
  readonly edge: (edge: Edge, index: number) => EdgeLook | undefined;
  /** Each edge has an arrow at its second vertex. */
  readonly directed?: boolean;
  /** Its label; nothing for none. By default, the number. */
  readonly weight?: (weight: number) => string | undefined;
  /** Where each vertex goes, in place of the usual layout. */
  readonly places?: readonly Point[];
}

const RADIUS = 19;
const MARGIN = { x: 40, y: 46 };
const EDGES: Record<EdgeLook, { stroke: Tone; strokeWidth: number; dashed?: boolean; ink: Tone }> = {
  plain: { stroke: "shade", strokeWidth: 1.75, ink: "muted" },
  chosen: { stroke: "ink", strokeWidth: 3.5, ink: "ink" },
  now: { stroke: "now", strokeWidth: 4.5, ink: "nowInk" },
  read: { stroke: "readInk", strokeWidth: 2.5, dashed: true, ink: "readInk" },
};

const at = (x: number, y: number) => `${rounded(x)} ${rounded(y)}`;

/** The path of an edge, and the place for its weight. Parallel edges fan out by their `rank`. */
function route(a: Point, b: Point, rank: number, among: number): [string, Point] {
  if (a === b) {
    const reach = 70 + rank * 28;
    const path = `M${at(a.x, a.y)}C${at(a.x - 48, a.y + reach)} ${at(a.x + 48, a.y + reach)} ${at(a.x, a.y)}`;
    return [path, { x: a.x, y: a.y + reach * 0.75 }];
  }
  const bow = ((rank - (among - 1) / 2) * 24) / Math.hypot(b.x - a.x, b.y - a.y);
  const [dx, dy] = [(b.y - a.y) * bow, (a.x - b.x) * bow];
  const [x, y] = [(a.x + b.x) / 2, (a.y + b.y) / 2];
  return [`M${at(a.x, a.y)}Q${at(x + 2 * dx, y + 2 * dy)} ${at(b.x, b.y)}`, { x: x + dx, y: y + dy }];
}

function vertexMarks(
  vertex: number,
  { x, y }: Point,
  { look, note, label = `${vertex}` }: VertexStyle,
): Mark[] {
  const { fill, ink, stroke = "ink" } = LOOKS[look];
  const isOpen = look === "plain" || look === "blank";
  const outline = { stroke: look === "blank" ? "muted" : stroke, strokeWidth: 1.5, dashed: look === "blank" };
  const marks: Mark[] = [
    { shape: "circle", id: `v${vertex}`, x, y, radius: RADIUS, fill: isOpen ? "card" : fill, ...outline },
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
  if (note) {
    const width = textWidth(note, 15) + 12;
    const top = y - RADIUS - 19;
    const box = { x: x - width / 2, y: top, width, height: 22, radius: 7 };
    marks.push(
      {
        shape: "rect",
        id: `v${vertex}:tag`,
        ...box,
        fill: isOpen ? "cell" : fill,
        stroke: "card",
        strokeWidth: 1.5,
      },
      { shape: "text", id: `v${vertex}:note`, x, y: top + 11, text: note, size: 15, fill: ink },
    );
  }
  return marks;
}

/** A graph on the vertices 0 to `count` − 1. Pass the same list of edges at every step. */
export function graph(count: number, edges: readonly Edge[], options: GraphOptions): Scene {
  const points = (options.places ?? layOut(count, edges)).map(({ x, y }) => ({
    x: x + MARGIN.x,
    y: y + MARGIN.y,
  }));
  const ends = edges.map(([u, v]) => `${Math.min(u, v)} ${Math.max(u, v)}`);
  const lines: Mark[] = [];
  const weights: Mark[] = [];
  const heads: Mark[] = [];
  let height = Math.max(...points.map((point) => point.y)) + RADIUS + 4;
  edges.forEach((edge, index) => {
    const [a, b] = [points[Math.min(edge[0], edge[1])], points[Math.max(edge[0], edge[1])]] as [Point, Point];
    const parallel = ends.flatMap((pair, other) => (pair === ends[index] ? [other] : []));
    const [path, middle] = route(a, b, parallel.indexOf(index), parallel.length);
    const look = options.edge(edge, index);
    height = Math.max(height, middle.y + 12);
    if (!look) return;
    const { ink, ...line } = EDGES[look];
    const text = (options.weight ?? String)(edge[2]);
    lines.push({ shape: "path", id: `e${index}`, path, ...line });
    if (options.directed && a !== b)
      heads.push(
        arrowHead(
          middle,
          toward(points[edge[1]] as Point, middle, RADIUS),
          look === "plain" ? ink : line.stroke,
          12,
        ),
      );
    if (text === undefined) return;
    const width = textWidth(text, 15) + 6;
    weights.push(
      { shape: "rect", x: middle.x - width / 2, y: middle.y - 9, width, height: 18, radius: 8, fill: "card" },
      { shape: "text", ...middle, text, size: 15, fill: ink, bold: look !== "plain" },
    );
  });
  const vertices = points.map((point, vertex) => {
    const box = { x: point.x - RADIUS, y: point.y - RADIUS, width: 2 * RADIUS, height: 2 * RADIUS };
    return { point, box, style: options.vertex(vertex) };
  });
  return {
    width: Math.max(...points.map((point) => point.x)) + MARGIN.x,
    height,
    marks: [
      ...lines,
      ...weights,
      ...vertices.flatMap(({ point, style }, vertex) => vertexMarks(vertex, point, style)),
      ...heads,
    ],
    targets: vertices.flatMap(({ box, style }) => (style.click ? [{ ...box, ...style.click }] : [])),
    spots: vertices.map(({ box }, vertex) => ({ name: `${vertex}`, ...box })),
    focus: vertices.find(({ style }) => style.look === "now")?.box,
  };
}
