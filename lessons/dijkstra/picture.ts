import {
  type Cell,
  type Edge,
  type EdgeLook,
  graph,
  indexedTable,
  joins,
  type Look,
  type Picture,
  row,
  shown,
  stacked,
} from "gaam";
import { distanceIn, estimatesOf, type Input } from "./paths.ts";

const QUEUE_CAPACITY = 5;

export const picture: Picture<Input> = (now, { text, blames }) => {
  const [{ vertexCount: count, list: edges }, estimates] = [now.input.edges, estimatesOf(now)];
  const { dist, parent, settled, queue, u, v } = now.variables(
    "dist",
    "parent",
    "settled",
    "queue",
    "u",
    "v",
  );
  const current = now.finished ? Number.NaN : u.number;
  // `v` keeps its last value after its loop, until the next vertex is taken.
  const neighbour = v.isNewerThan(u) && !now.finished ? v.number : Number.NaN;

  function lookOf(vertex: number): Look {
    if (blames(dist.at(vertex))) return "bad";
    if (vertex === current || dist.at(vertex).justWritten) return "now";
    if (vertex === neighbour) return "read";
    return settled.at(vertex).boolean ? "done" : Number.isFinite(estimates[vertex]) ? "plain" : "blank";
  }

  function edgeLook(edge: Edge): EdgeLook {
    const [a, b, weight] = edge;
    if (joins(edge, current, neighbour) && weight === now.number("weight"))
      return parent.at(neighbour).isNewerThan(v) ? "now" : "read";
    const isLightest = edges.every((other) => !joins(other, a, b) || other[2] >= weight);
    return isLightest && (parent.at(a).number === b || parent.at(b).number === a) ? "chosen" : "plain";
  }

  const notes = estimates.map(shown);
  const network = graph(count, edges, {
    vertex: (vertex) => ({
      look: lookOf(vertex),
      note: notes[vertex],
      slot: dist.at(vertex),
      click: { label: text("pick", { vertex }), action: { input: { source: vertex } } },
    }),
    edge: edgeLook,
  });
  const old = queue.before.rows().map(String);
  // By vertex, so that an old pair stands beside its replacement and the next to leave is not given away.
  const pairs = queue.rows().sort(([d = 0, a = 0], [e = 0, b = 0]) => a - b || e - d);
  const waiting = pairs.map(([d = 0, vertex = 0]): Cell => {
    const usual = d > dist.at(vertex).number ? "blank" : "plain";
    return { text: `(${d},${vertex})`, look: old.includes(`${d},${vertex}`) ? usual : "now" };
  });
  const farthest = Math.max(0, ...now.last.variable("dist").items().map(distanceIn).filter(Number.isFinite));
  const characters = `(${farthest + Math.max(0, ...edges.map((edge) => edge[2]))},${count - 1})`.length;
  const tables = [indexedTable({ dist: notes, parent: parent.numbers().map((up) => (up >= 0 ? up : "-")) })];
  return stacked(
    [{ ...network, tables }, row(waiting, { name: "queue", capacity: QUEUE_CAPACITY, characters })],
    16,
  );
};
