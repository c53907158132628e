import {
  type Edge,
  type EdgeLook,
  graph,
  type Look,
  type Now,
  type PictureContext,
  row,
  type Scene,
  type Slot,
  stacked,
} from "gaam";
import { distanceIn, distanceText, type Input } from "./paths.ts";

const QUEUE_CAPACITY = 5;

export function picture(now: Now<Input>, { text, culprits }: PictureContext): Scene {
  const { vertexCount: count, list: edges } = now.input.edges;
  const [dist, parent, settled] = [now.variable("dist"), now.variable("parent"), now.variable("settled")];
  const [u, v] = [now.variable("u"), now.variable("v")];
  const current = now.finished ? Number.NaN : u.number;
  // `v` keeps its last value after its loop, until the next vertex is taken.
  const neighbour = v.isNewerThan(u) && !now.finished ? v.number : Number.NaN;
  const joins = ([a, b]: Edge, x: number, y: number) => (a === x && b === y) || (a === y && b === x);

  function vertexLook(vertex: number): Look {
    if (culprits.some((culprit) => culprit.is(dist.at(vertex)))) return "bad";
    if (vertex === current || dist.at(vertex).justWritten) return "now";
    if (vertex === neighbour) return "read";
    if (settled.at(vertex).boolean) return "done";
    return Number.isFinite(distanceIn(dist.at(vertex))) ? "plain" : "blank";
  }

  function edgeLook(edge: Edge): EdgeLook {
    const [a, b, weight] = edge;
    if (joins(edge, current, neighbour) && weight === now.number("weight")) {
      return parent.at(neighbour).isNewerThan(v) ? "now" : "read";
    }
    const isLightest = edges.every((other) => !joins(other, a, b) || other[2] >= weight);
    return isLightest && (parent.at(a).number === b || parent.at(b).number === a) ? "chosen" : "plain";
  }

  const vertices = graph(count, edges, {
    vertex: (vertex) => ({
      look: vertexLook(vertex),
      ...(dist.length > 0 && { note: distanceText(distanceIn(dist.at(vertex))) }),
      click: { label: text("pick", { vertex }), action: { input: { source: vertex } } },
    }),
    edge: edgeLook,
  });
  const waiting = now
    .variable("queue")
    .items()
    .map((item) => ({ d: item.at(0).number, vertex: item.at(1).number, item }))
    // By vertex, so that an old pair stands beside its replacement and the next to leave is not given away.
    .sort((a, b) => a.vertex - b.vertex || b.d - a.d);
  const wasWaiting = now
    .variable("queue")
    .asOf(now.step - 1)
    .items();
  const queue = waiting.map(({ d, vertex, item }) => {
    const isStale = d > dist.at(vertex).number;
    const look: Look = wasWaiting.some((old) => old.text === item.text)
      ? isStale
        ? "blank"
        : "plain"
      : "now";
    return { text: `(${d},${vertex})`, look };
  });
  const heaviest = Math.max(0, ...edges.map((edge) => edge[2]));
  const farthest = Math.max(0, ...now.last.variable("dist").items().map(distanceIn).filter(Number.isFinite));
  const characters = `(${farthest + heaviest},${count - 1})`.length;
  const scene = stacked([vertices, row(queue, { name: "queue", capacity: QUEUE_CAPACITY, characters })], 16);
  const column = (slot: Slot) =>
    slot
      .items()
      .map((item) => (item.kind === "none" || item.number < 0 ? "-" : distanceText(distanceIn(item))));
  const summary = [
    ["", ...dist.items().map((_, vertex) => `${vertex}`)],
    ["dist", ...column(dist)],
    ["parent", ...column(parent)],
  ];
  return { ...scene, tables: [summary, ...(scene.tables ?? [])] };
}
