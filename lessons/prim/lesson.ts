import {
  closing,
  defineLesson,
  type Edge,
  edgeList,
  edgesOf,
  grownGraph,
  integer,
  type Now,
  onWrite,
  say,
  verticesOf,
} from "gaam";
import { extendsToMinimum, lightestAcross, offersAreBest } from "./invariants.ts";
import { picture } from "./picture.ts";
import { joining, offer, whatCost, whichEdge } from "./questions.ts";
import { accepts, edgeEnd, HEAVIEST, type Input, treeOf, turnEnd } from "./tree.ts";

const isCell = ({ cell }: Now<Input>) => cell.length === 1;
const isOutside = (now: Now<Input>) => !treeOf(now).includes(now.number("v"));

const graphOf = ({ edges }: Input) =>
  verticesOf(edges).map((u) =>
    edges.list.flatMap(([a, b, weight]) => (a === u ? [[b, weight]] : b === u ? [[a, weight]] : [])),
  );

function tellJoin(now: Now<Input>) {
  const { vertex, cut, edge } = joining(now);
  if (!edge) return say("start", { vertex });
  const values = { vertex, parent: now.variable("parent").at(vertex).number, weight: edge[2] };
  return say(cut.length > 1 ? "join" : "only", { ...values, count: cut.length, total: now.number("total") });
}

function tellOffer(now: Now<Input>) {
  const { old, weight } = offer(now);
  return say(!Number.isFinite(old) ? "reach" : weight < old ? "improve" : "keep", offer(now));
}

function tellDone({ result, input: { edges, start } }: Now<Input>) {
  const [total = 0, size = 0] = result.numbers();
  const left = edges.vertexCount - size;
  return say(left > 0 ? "apart" : "done", { total, left, start });
}

export default defineLesson<Input>({
  needs: ["kruskal", "dijkstra"],
  entry: "prim",
  reads: ["u", "v", "weight", "cost", "parent", "queue", "total", "size"],
  inputs: {
    edges: edgeList({
      initial: edgesOf("0 1 4, 0 2 6, 1 2 3, 1 3 7, 2 3 9, 2 4 8, 3 4 5, 3 5 2, 4 5 1"),
      maxVertices: 16,
      maxEdges: 40,
      start: "start",
      weights: { min: -HEAVIEST, max: HEAVIEST },
    }),
    start: integer({ initial: 0, min: 0, max: ({ edges }: Pick<Input, "edges">) => edges.vertexCount - 1 }),
  },
  arguments: (input) => [graphOf(input), input.start],
  sketch: { input: "edges", as: "graph" },
  examples: {
    triangle: { edges: edgesOf("0 1 3, 1 2 2, 0 2 4"), start: 0 },
    best: { edges: edgesOf("0 1 1, 0 2 2, 0 3 3, 1 2 4, 2 3 5"), start: 0 },
    worst: { edges: edgesOf("0 1 1, 0 2 8, 0 3 9, 1 2 2, 1 3 7, 2 3 3"), start: 0 },
    ties: { edges: edgesOf("0 1 1, 1 2 1, 2 3 1, 3 0 1, 0 2 1"), start: 0 },
    apart: { edges: edgesOf("0 1 2, 1 2 3, 0 2 4, 3 4 1"), start: 0 },
    odd: { edges: edgesOf("0 1 4, 0 1 2, 1 1 -5, 1 2 0, 2 3 -3, 0 3 9"), start: 0 },
  },
  random(pick) {
    const shortcut = (v: number): Edge[] =>
      v === 2 || (v > 2 && pick(0, 4) > 0) ? [[v - pick(2, Math.min(3, v)), v, pick(1, 15)]] : [];
    const edges = grownGraph(pick(5, 7), (v) => [[v - 1, v, pick(1, 15)], ...shortcut(v)]);
    return { edges, start: pick(0, edges.vertexCount - 1) };
  },
  describe: ({ edges, start }) =>
    say("input", { vertices: edges.vertexCount, edges: edges.list.length, start }),
  opening: ({ edges, start }) => say("opening", { vertices: edges.vertexCount, start }),
  picture,
  events: {
    join: {
      at: onWrite("in_tree"),
      when: isCell,
      key: ({ cell, input }) => cell[0] !== input.start,
      say: tellJoin,
      ask: whichEdge,
    },
    offer: { at: edgeEnd, when: isOutside, say: tellOffer, ask: whatCost },
    done: closing(tellDone),
  },
  remarks: [
    { at: edgeEnd, when: (now) => !isOutside(now), say: (now) => say("inside", now.values("v")) },
    {
      at: turnEnd,
      when: (now) => now.variable("u").isNewerThan(now.variable("in_tree").at(now.number("u"))),
      say: (now) => say("stale", now.values("u")),
    },
  ],
  invariants: {
    offersAreBest: { at: turnEnd, check: offersAreBest },
    lightestAcross: { at: onWrite("in_tree"), when: isCell, check: lightestAcross },
    extendsToMinimum: { at: turnEnd, check: extendsToMinimum },
  },
  accepts,
  bug: {
    python: ["cost[v] = weight", "cost[v] = cost[u] + weight"],
    cpp: ["cost[v] = weight", "cost[v] = cost[u] + weight"],
  },
  callTree: { labels: { prim: () => "prim" } },
});
