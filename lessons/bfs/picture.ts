import {
  columnsOf,
  type Edge,
  type EdgeLook,
  indexedTable,
  joins,
  type Look,
  layered,
  layersOf,
  type Picture,
  row,
  stacked,
} from "gaam";
import { type Input, isNew } from "./search.ts";

const QUEUE = { least: 4, most: 12 };

export const picture: Picture<Input> = (now, { text, blames }) => {
  const { edges, source } = now.input;
  const [{ dist, parent, u, v }, waiting] = [now.variables("dist", "parent", "u", "v"), now.numbers("queue")];
  const current = now.finished ? Number.NaN : u.number;
  // In Python `v` keeps its last value after its loop, until the next vertex is served.
  const neighbour = !now.finished && v.isNewerThan(u) ? v.number : Number.NaN;
  const isSeen = (vertex: number) => dist.at(vertex).number >= 0;

  function lookOf(vertex: number): Look {
    if (blames(dist.at(vertex))) return "bad";
    if (vertex === current || dist.at(vertex).justWritten) return "now";
    if (vertex === neighbour) return isNew(now) ? "now" : "read";
    return !isSeen(vertex) ? "blank" : waiting.includes(vertex) ? "plain" : "done";
  }

  function edgeLook(edge: Edge): EdgeLook {
    const [a, b] = edge;
    const isFirst = edges.list.find((other) => joins(other, a, b)) === edge;
    if (joins(edge, current, neighbour) && (isFirst || !isNew(now))) return isNew(now) ? "now" : "read";
    return isFirst && (parent.at(a).number === b || parent.at(b).number === a) ? "chosen" : "plain";
  }

  const layers = layersOf(edges, source);
  const reached = layers.findLastIndex((layer, d) => d === 0 || layer.some(isSeen));
  const isActive = (d: number) => layers[d]?.some((vertex) => [current, ...waiting].includes(vertex));
  const network = layered(columnsOf(edges, source), edges.list, {
    band: (d) => (d <= reached ? { heading: `dist ${d}`, isActive: isActive(d) } : undefined),
    weight: () => undefined,
    edge: edgeLook,
    vertex: (vertex) => ({
      look: lookOf(vertex),
      ...(isSeen(vertex) && { note: dist.at(vertex).text, slot: dist.at(vertex) }),
      ring: vertex === current ? "now" : undefined,
      click: { label: text("pick", { vertex }), action: { input: { source: vertex } } },
    }),
  });
  network.tables = [indexedTable({ dist: dist.texts(), parent: parent.texts() })];
  const longest = Math.max(...layers.map((layer, d) => layer.length + (layers[d + 1]?.length ?? 0)));
  const capacity = Math.min(QUEUE.most, Math.max(QUEUE.least, longest));
  const items = waiting.map((vertex, at) => ({
    text: `${vertex}`,
    look: lookOf(vertex),
    group: dist.at(vertex).text,
    id: waiting.indexOf(vertex) === at ? `waiting${vertex}` : undefined,
  }));
  return stacked([network, row(items, { name: "queue", groupedBy: "dist", characters: 3, capacity })]);
};
