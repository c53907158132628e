import {
  type Cell,
  type Edge,
  type EdgeLook,
  edgeName,
  graph,
  indexedTable,
  joins,
  type Look,
  type Now,
  type Picture,
  row,
  Sheet,
  shown,
  stacked,
} from "gaam";
import { costIn, cutOf, edgeEnd, edgeTo, type Input, treeOf, turnEnd } from "./tree.ts";

const QUEUE_CAPACITY = 5;

/** A loop's variable, while its pass lasts. Python keeps the value afterwards. */
function during(now: Now<Input>, name: string, ends: readonly number[]): number {
  const { number, writtenAt = 0 } = now.variable(name);
  return ends.some((end) => end >= writtenAt && end < now.step) ? Number.NaN : number;
}

/** By vertex, so that an old pair stands beside its replacement and the next to leave is not given away. */
function queueRow(now: Now<Input>): Sheet {
  const [{ vertexCount, list }, { queue, cost }] = [now.input.edges, now.variables("queue", "cost")];
  const old = queue.before.rows().map(String);
  const pairs = queue.rows().sort(([c = 0, a = 0], [d = 0, b = 0]) => a - b || d - c);
  const cells = pairs.map(([price = 0, vertex = 0]): Cell => {
    const usual = price > cost.at(vertex).number ? "blank" : "plain";
    return { text: `(${shown(price)},${vertex})`, look: old.includes(`${price},${vertex}`) ? usual : "now" };
  });
  const characters = Math.max(5, ...list.map((edge) => `(${edge[2]},${vertexCount - 1})`.length));
  return row(cells, { name: "queue", capacity: QUEUE_CAPACITY, characters });
}

export const picture: Picture<Input> = (now, { text, blames }) => {
  const [{ edges }, tree] = [now.input, treeOf(now)];
  const { cost, in_tree: inTree, total, v } = now.variables("cost", "in_tree", "total", "v");
  const [current, neighbour] = [
    during(now, "u", now.stepsOf(turnEnd)),
    during(now, "v", now.stepsOf(edgeEnd)),
  ];
  const joiner = tree.find((vertex) => inTree.at(vertex).justWritten);
  // As a vertex joins, the picture shows the cut from which its edge was picked.
  const older = tree.filter((vertex) => vertex !== joiner);
  const [cut, chosen] = [cutOf(edges, older), tree.map((vertex) => edgeTo(now, vertex))];

  function lookOf(vertex: number): Look {
    if (blames(cost.at(vertex))) return "bad";
    if (vertex === current) return "now";
    if (vertex === neighbour) return cost.at(vertex).isNewerThan(v) ? "now" : "read";
    return tree.includes(vertex) ? "done" : Number.isFinite(costIn(cost.at(vertex))) ? "plain" : "blank";
  }

  function edgeLook(edge: Edge): EdgeLook {
    if (joins(edge, current, neighbour) && edge[2] === now.number("weight"))
      return cost.at(neighbour).isNewerThan(v) ? "now" : chosen.includes(edge) ? "traced" : "read";
    if (chosen.includes(edge)) return cut.includes(edge) ? "now" : "chosen";
    if (cut.includes(edge)) return joiner === undefined ? "used" : "read";
    return older.includes(edge[0]) ? "passed" : "plain";
  }

  const costs = cost.items().map((slot) => shown(costIn(slot)));
  const network = graph(edges.vertexCount, edges.list, {
    compact: true,
    vertex: (vertex) => ({
      look: lookOf(vertex),
      note: older.includes(vertex) ? undefined : costs[vertex],
      slot: cost.at(vertex),
      click: { label: text("pick", { vertex }), action: { input: { start: vertex } } },
    }),
    edge: edgeLook,
    edgeName: (index) => edgeName(edges.list[index] as Edge, edges.list),
  });
  const sum = new Sheet(200, 20);
  const tone = blames(total) ? "bad" : total.justWritten ? "nowInk" : "ink";
  sum.text(sum.width / 2, sum.height / 2, total.isSet ? `total = ${total.text}` : "", tone, { bold: true });
  const parents = now.numbers("parent").map((up) => (up >= 0 ? up : "-"));
  return stacked([
    { ...network, tables: [indexedTable({ cost: costs, parent: parents })] },
    queueRow(now),
    sum,
  ]);
};
