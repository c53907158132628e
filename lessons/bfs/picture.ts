import {
  COMPACT_MARGIN,
  compose,
  type Edge,
  type EdgeLook,
  graph,
  type Look,
  type Mark,
  type Now,
  type PictureContext,
  type Point,
  row,
  type Scene,
  stacked,
} from "gaam";
import { waitingIn } from "./invariants.ts";
import { type Input, layersOf, verticesOf } from "./layers.ts";

const COLUMN = 92;
const HEADING = 22;
const QUEUE = { least: 4, most: 12 };

/** The source's layers, then those of each part of the graph that it cannot reach. */
function columnsOf({ edges, source }: Input): number[][] {
  const columns: number[][] = [];
  for (const start of [source, ...verticesOf(edges)]) {
    if (columns.flat().includes(start)) continue;
    const layers = layersOf({ edges, source: start });
    const first = start === source ? 0 : layersOf({ edges, source }).length;
    for (const [depth, layer] of layers.entries())
      columns[first + depth] = [...(columns[first + depth] ?? []), ...layer];
  }
  return columns;
}

function placesOf(input: Input): Point[] {
  const columns = columnsOf(input);
  // A loop hangs below its vertex.
  const pitch = input.edges.list.some(([a, b]) => a === b) ? 88 : 68;
  const tallest = Math.max(...columns.map(({ length }) => length));
  const places: Point[] = [];
  for (const [index, column] of columns.entries())
    for (const [at, vertex] of column.entries())
      places[vertex] = { x: index * COLUMN, y: (at + (tallest - column.length) / 2) * pitch };
  return places;
}

/** A band behind each layer that the search has come to. Those that have a vertex in play are marked. */
function bands(layers: number[][], reached: number, active: number[], { width, height }: Scene): Scene {
  const marks = layers.slice(0, reached).flatMap((layer, d): Mark[] => {
    const x = COMPACT_MARGIN.x + d * COLUMN;
    const isActive = layer.some((vertex) => active.includes(vertex));
    const box = { x: x - 38, y: 0, width: 76, height: height + HEADING + 4, radius: 12 };
    const heading = { x, y: 13, text: `dist ${d}`, size: 15, bold: isActive };
    return [
      { shape: "rect", id: `band${d}`, ...box, fill: isActive ? "nowSoft" : "blank" },
      { shape: "text", id: `heading${d}`, ...heading, fill: isActive ? "nowInk" : "muted" },
    ];
  });
  return { width, height: height + HEADING + 4, marks };
}

export function picture(now: Now<Input>, { text, culprits }: PictureContext): Scene {
  const { vertexCount: count, list: edges } = now.input.edges;
  const [dist, parent] = [now.variable("dist"), now.variable("parent")];
  const [u, v, waiting] = [now.variable("u"), now.variable("v"), waitingIn(now)];
  const current = now.finished ? Number.NaN : u.number;
  // In Python `v` keeps its last value after its loop, until the next vertex is served.
  const neighbour = !now.finished && (v.writtenAt ?? 0) > (u.writtenAt ?? 0) ? v.number : Number.NaN;
  const isNew = (dist.at(neighbour).writtenAt ?? 0) > (v.writtenAt ?? 0);
  const isSeen = (vertex: number) => dist.at(vertex).number >= 0;
  const joins = ([a, b]: Edge, x: number, y: number) => (a === x && b === y) || (a === y && b === x);

  function vertexLook(vertex: number): Look {
    if (culprits.some((culprit) => culprit.is(dist.at(vertex)))) return "bad";
    if (vertex === current || dist.at(vertex).justWritten || (vertex === neighbour && isNew)) return "now";
    if (vertex === neighbour) return "read";
    if (!isSeen(vertex)) return "blank";
    return waiting.includes(vertex) ? "plain" : "done";
  }

  function edgeLook(edge: Edge, index: number): EdgeLook {
    const [a, b] = edge;
    const isFirst = edges.findIndex((other) => joins(other, a, b)) === index;
    if (joins(edge, current, neighbour) && !isNew) return "read";
    if (joins(edge, current, neighbour) && isFirst) return "now";
    return isFirst && (parent.at(a).number === b || parent.at(b).number === a) ? "chosen" : "plain";
  }

  const network = graph(count, edges, {
    compact: true,
    places: placesOf(now.input),
    weight: () => undefined,
    edge: edgeLook,
    vertex: (vertex) => ({
      look: vertexLook(vertex),
      ...(isSeen(vertex) && { note: dist.at(vertex).text }),
      ring: vertex === current ? "now" : undefined,
      click: { label: text("pick", { vertex }), action: { input: { source: vertex } } },
    }),
  });
  const layers = layersOf(now.input);
  const reached = 1 + layers.findLastIndex((layer, d) => d === 0 || layer.some(isSeen));
  const layered = compose([
    [bands(layers, reached, [current, ...waiting], network), { x: 0, y: 0 }],
    [network, { x: 0, y: HEADING }],
  ]);
  const longest = Math.max(...layers.map((layer, d) => layer.length + (layers[d + 1]?.length ?? 0)));
  const queue = row(
    waiting.map((vertex, at) => ({
      text: `${vertex}`,
      look: vertexLook(vertex),
      group: dist.at(vertex).text,
      ...(waiting.indexOf(vertex) === at && { id: `waiting${vertex}` }),
    })),
    {
      name: "queue",
      groupedBy: "dist",
      characters: 3,
      capacity: Math.min(QUEUE.most, Math.max(QUEUE.least, longest)),
    },
  );
  const summary = [
    ["", ...dist.items().map((_, vertex) => `${vertex}`)],
    ["dist", ...dist.items().map((slot) => slot.text)],
    ["parent", ...parent.items().map((slot) => slot.text)],
  ];
  return { ...stacked([layered, queue]), tables: [summary, ...(queue.tables ?? [])] };
}
