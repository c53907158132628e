import {
  closing,
  defineLesson,
  type Edge,
  edgeList,
  edgesOf,
  type Now,
  onLastStep,
  onWrite,
  say,
  shuffled,
} from "gaam";
import { roundIsRight, startsWithEdges, writesTheBest } from "./invariants.ts";
import { accepts, distanceIn, type Input, refuse } from "./paths.ts";
import { picture } from "./picture.ts";
import { askImprove } from "./questions.ts";
import { cellEnd, comparison, improvedInRound, pathOf, roundEnd, tableOf } from "./rounds.ts";

const built = onLastStep("edge_table");

const isCell = (now: Now<Input>) => now.cell.length === 2 && !now.frame("edge_table");

function tellImprove(now: Now<Input>) {
  const values = comparison(now);
  const path = pathOf(now, values.i, values.j).join("→");
  return say(Number.isFinite(values.old) ? "improve" : "reach", { ...values, path });
}

function tellKeep(now: Now<Input>) {
  const values = comparison(now);
  const { i, j, k, first, value } = values;
  if (i === k || j === k) return say("own", values);
  const [from, to] = Number.isFinite(first) ? [k, j] : [i, k];
  return Number.isFinite(value) ? say("keep", values) : say("noHalf", { i, j, k, from, to });
}

function tellRound(now: Now<Input>) {
  const count = improvedInRound(now).length;
  return say(count > 0 ? "round" : "quiet", { k: now.number("k"), count });
}

function tellDone({ result }: Now<Input>) {
  const cells = result.items().flatMap((row) => row.items());
  const count = cells.filter((cell) => !Number.isFinite(distanceIn(cell))).length;
  return say(count > 0 ? "apart" : "done", { count });
}

export default defineLesson<Input>({
  needs: ["bellman-ford"],
  entry: "floyd_warshall",
  reads: ["i", "j", "k", "table"],
  inputs: {
    edges: edgeList({
      initial: edgesOf("0 3 2, 3 2 -1, 2 1 3, 1 0 4, 0 1 9, 3 1 5"),
      maxVertices: 10,
      maxEdges: 40,
      weights: { min: -1_000_000, max: 1_000_000 },
    }),
  },
  refuse,
  arguments: ({ edges }) => [edges.vertexCount, edges.list],
  sketch: { input: "edges", as: "graph", directed: true },
  examples: {
    triangle: { edges: edgesOf("0 1 2, 1 2 3, 0 2 7, 2 0 1") },
    best: { edges: edgesOf("0 1 2, 1 0 2, 1 2 3, 2 1 3, 0 2 4, 2 0 4") },
    ring: { edges: edgesOf("0 3 1, 3 1 2, 1 4 3, 4 2 4, 2 0 5") },
    apart: { edges: edgesOf("0 1 3, 1 2 -1, 3 2 4") },
    odd: { edges: edgesOf("0 1 4, 0 1 2, 1 1 3, 1 2 -2, 2 1 2") },
  },
  random(pick) {
    const order = shuffled(pick(4, 5), pick);
    // Round a cycle the differences in height cancel, so none is negative.
    const heights = order.map(() => pick(0, 4));
    function edge(from: number, ahead: number, longest: number): Edge {
      const [u = 0, v = 0] = [order[from], order[(from + ahead) % order.length]];
      return [u, v, pick(1, longest) + (heights[v] ?? 0) - (heights[u] ?? 0)];
    }
    const list = [...order.map((_, at) => edge(at, 1, 5)), edge(0, 2, 12), edge(1, order.length - 1, 12)];
    return { edges: { vertexCount: order.length, list } };
  },
  describe: ({ edges }) => say("input", { vertices: edges.vertexCount, edges: edges.list.length }),
  opening: ({ edges }) => say("opening", { vertices: edges.vertexCount }),
  picture,
  events: {
    ready: { at: built, key: true, say: () => say("ready") },
    improve: { at: onWrite("dist"), when: isCell, say: tellImprove, ask: askImprove },
    round: { at: roundEnd, key: true, say: tellRound },
    done: closing(tellDone),
  },
  remarks: [
    {
      at: onWrite("k"),
      when: (now) => now.number("k") < now.input.edges.vertexCount,
      say: (now) => say("allow", now.values("k")),
    },
    {
      at: cellEnd,
      when: (now) => !tableOf(now).at(now.number("i"), now.number("j")).justWritten,
      say: tellKeep,
    },
  ],
  invariants: {
    roundIsRight: { at: roundEnd, check: roundIsRight },
    startsWithEdges: { at: built, check: startsWithEdges },
    writesTheBest: { at: onWrite("dist"), when: isCell, check: writesTheBest },
  },
  accepts,
  bug: {
    python: [
      "k in range(n):\n        for i in range(n):\n            for j",
      "i in range(n):\n        for j in range(n):\n            for k",
    ],
    cpp: [
      "k = 0; k < n; k++)\n        for (int i = 0; i < n; i++)\n            for (int j = 0; j < n; j++)",
      "i = 0; i < n; i++)\n        for (int j = 0; j < n; j++)\n            for (int k = 0; k < n; k++)",
    ],
  },
  callTree: { labels: { floyd_warshall: () => "floyd_warshall", edge_table: () => "edge_table" } },
});
