import {
  closing,
  defineLesson,
  type Edge,
  edgeList,
  edgesOf,
  grownGraph,
  integer,
  type Now,
  onPassEnd,
  onWrite,
  say,
} from "gaam";
import { bestSoFar, parentsLeadBack, settledIsTrue } from "./invariants.ts";
import { accepts, distanceIn, type Input, LIMITS } from "./paths.ts";
import { picture } from "./picture.ts";
import { relaxation, whatEstimate, whichIsSettled } from "./questions.ts";

const [taken, relaxed] = [onPassEnd("dijkstra", 1), onPassEnd("dijkstra", 2)];

const isCell = ({ cell }: Now<Input>) => cell.length === 1;
const estimateOf = (now: Now<Input>, name: string) => now.variable("dist").at(now.number(name));

function tellSettle(now: Now<Input>) {
  const [vertex = 0] = now.cell;
  return say(vertex === now.input.source ? "start" : "settle", {
    vertex,
    d: now.variable("dist").at(vertex).number,
  });
}

function tellKeep(now: Now<Input>) {
  const values = now.values("u", "v", "d", "weight");
  return say("keep", { ...values, sum: values.d + values.weight, value: estimateOf(now, "v").number });
}

function tellDone({ result, input: { source } }: Now<Input>) {
  const unreached = result.items().filter((slot) => !Number.isFinite(distanceIn(slot))).length;
  return say(unreached > 0 ? "apart" : "done", { unreached, source });
}

export default defineLesson<Input>({
  needs: ["bfs", "heap"],
  entry: "dijkstra",
  reads: ["u", "v", "d", "weight"],
  inputs: {
    edges: edgeList({
      initial: edgesOf("0 1 7, 0 2 2, 2 1 3, 1 3 2, 2 4 9, 3 4 1, 2 3 8, 3 5 6, 4 5 3"),
      maxVertices: LIMITS.vertices,
      maxEdges: 60,
      start: "source",
      weights: { min: 0, max: LIMITS.weight },
    }),
    source: integer({ initial: 0, min: 0, max: ({ edges }: Pick<Input, "edges">) => edges.vertexCount - 1 }),
  },
  arguments: ({ edges, source }) => [edges.vertexCount, edges.list, source],
  sketch: { input: "edges", as: "graph" },
  examples: {
    detour: { edges: edgesOf("0 1 5, 0 2 1, 2 1 2"), source: 0 },
    path: { edges: edgesOf("0 1 3, 1 2 1, 2 3 4"), source: 0 },
    worst: {
      edges: edgesOf("0 1 1, 0 2 4, 0 3 7, 0 4 10, 1 2 1, 1 3 4, 1 4 7, 2 3 1, 2 4 4, 3 4 1"),
      source: 0,
    },
    apart: { edges: edgesOf("0 1 2, 1 2 2, 0 2 4, 3 4 1"), source: 0 },
    odd: { edges: edgesOf("0 1 4, 0 1 2, 1 1 3, 1 2 0, 2 3 5, 0 3 9"), source: 0 },
  },
  random(pick) {
    const shortcut = (v: number): Edge[] =>
      v > 1 && pick(0, 3) > 0 ? [[v - pick(2, Math.min(3, v)), v, pick(2, 15)]] : [];
    const edges = grownGraph(pick(5, 8), (v) => [[v - 1, v, pick(1, 9)], ...shortcut(v)]);
    return { edges, source: pick(0, edges.vertexCount - 1) };
  },
  describe: ({ edges, source }) =>
    say("input", { vertices: edges.vertexCount, edges: edges.list.length, source }),
  opening: ({ edges, source }) => say("opening", { vertices: edges.vertexCount, source }),
  picture,
  events: {
    settle: {
      at: onWrite("settled"),
      when: isCell,
      key: ({ cell, input }) => cell[0] !== input.source,
      say: tellSettle,
      ask: whichIsSettled,
    },
    improve: {
      at: onWrite("dist"),
      when: (now) => isCell(now) && now.variable("u").isSet,
      say: (now) => say(Number.isFinite(relaxation(now).old) ? "improve" : "reach", relaxation(now)),
      ask: whatEstimate,
    },
    done: { ...closing(tellDone), when: (now) => now.variable("queue").length === 0 },
  },
  remarks: [
    {
      at: taken,
      when: (now) => now.number("d") > estimateOf(now, "u").number,
      say: (now) => say("stale", now.values("u", "d")),
    },
    { at: relaxed, when: (now) => now.variable("v").isNewerThan(estimateOf(now, "v")), say: tellKeep },
  ],
  invariants: {
    settledIsTrue: { at: onWrite("settled"), when: isCell, check: settledIsTrue },
    bestSoFar: { at: taken, check: bestSoFar },
    parentsLeadBack: { at: taken, when: (now) => now.variable("parent").length > 0, check: parentsLeadBack },
  },
  accepts,
  bug: {
    python: ["d + weight < dist[v]", "dist[v] == inf"],
    cpp: ["d + weight < dist[v]", "dist[v] == INF"],
  },
  callTree: { labels: { dijkstra: () => "dijkstra", neighbours: () => "neighbours" } },
});
