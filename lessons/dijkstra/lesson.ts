import {
  defineLesson,
  type Edge,
  edgeList,
  edgesOf,
  integer,
  type Now,
  onFinish,
  onPassEnd,
  onWrite,
  say,
} from "gaam";
import { bestSoFar, parentsLeadBack, settledIsTrue } from "./invariants.ts";
import { distanceIn, type Input, isRight, LIMITS } from "./paths.ts";
import { picture } from "./picture.ts";
import { relaxation, whatEstimate, whichIsSettled } from "./questions.ts";

const isCell = ({ cell }: Now<Input>) => cell.length === 1;
const vertexOf = ({ cell }: Now<Input>) => cell[0] ?? 0;

export default defineLesson<Input>({
  chapter: "graphs",
  place: 3,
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
    const count = pick(5, 8);
    const edges: Edge[] = [];
    for (let vertex = 1; vertex < count; vertex++) {
      // Joining near numbers keeps the graph flat enough to draw well.
      edges.push([vertex - 1, vertex, pick(1, 9)]);
      if (vertex > 1 && pick(0, 3) > 0)
        edges.push([vertex - pick(2, Math.min(3, vertex)), vertex, pick(2, 15)]);
    }
    return { edges: { vertexCount: count, list: edges }, source: pick(0, count - 1) };
  },
  describe: ({ edges, source }) =>
    say("input", { vertices: edges.vertexCount, edges: edges.list.length, source }),
  picture,
  events: {
    settle: {
      at: onWrite("settled"),
      when: isCell,
      key: (now) => vertexOf(now) !== now.input.source,
      say: (now) => {
        const vertex = vertexOf(now);
        return say(vertex === now.input.source ? "start" : "settle", {
          vertex,
          d: now.variable("dist").at(vertex).number,
        });
      },
      ask: whichIsSettled,
    },
    improve: {
      at: onWrite("dist"),
      when: (now) => isCell(now) && now.variable("u").kind !== "unset",
      say: (now) => {
        const values = relaxation(now);
        return say(Number.isFinite(values.old) ? "improve" : "reach", values);
      },
      ask: whatEstimate,
    },
    done: {
      at: onFinish(),
      when: (now) => now.variable("queue").length === 0,
      key: true,
      say: (now) => {
        const unreached = now.result.items().filter((slot) => !Number.isFinite(distanceIn(slot))).length;
        return say(unreached > 0 ? "apart" : "done", { unreached, source: now.input.source });
      },
    },
  },
  remarks: [
    {
      at: onPassEnd("dijkstra", 1),
      when: (now) => now.number("d") > now.variable("dist").at(now.number("u")).number,
      say: (now) => say("stale", { u: now.number("u"), d: now.number("d") }),
    },
    {
      at: onPassEnd("dijkstra", 2),
      when: (now) =>
        (now.variable("dist").at(now.number("v")).writtenAt ?? 0) < (now.variable("v").writtenAt ?? 0),
      say: (now) => {
        const [u, v, d, weight] = [now.number("u"), now.number("v"), now.number("d"), now.number("weight")];
        return say("keep", { u, v, d, weight, sum: d + weight, value: now.variable("dist").at(v).number });
      },
    },
  ],
  invariants: {
    settledIsTrue: { at: onWrite("settled"), when: isCell, check: settledIsTrue },
    bestSoFar: { at: onPassEnd("dijkstra", 1), check: bestSoFar },
    parentsLeadBack: {
      at: onPassEnd("dijkstra", 1),
      when: (now) => now.variable("parent").length > 0,
      check: parentsLeadBack,
    },
  },
  accepts: isRight,
  bug: {
    python: ["d + weight < dist[v]", "dist[v] == inf"],
    cpp: ["d + weight < dist[v]", "dist[v] == INFINITY"],
  },
  callTree: { labels: { dijkstra: () => "dijkstra", neighbours: () => "neighbours" } },
});
