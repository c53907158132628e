import {
  defineLesson,
  type Edge,
  edgeList,
  edgesOf,
  type Now,
  onCall,
  onFinish,
  onLastStep,
  onWrite,
  say,
} from "gaam";
import { allFinish, isRight, openIsPath, successorsFirst } from "./invariants.ts";
import { picture } from "./picture.ts";
import { whichIsEntered, whichKind } from "./questions.ts";
import { type Glance, glanceAt, glancesOf, type Input, stackOf, successorsOf } from "./search.ts";

function finishing(now: Now<Input>) {
  const stack = stackOf(now);
  const u = stack.at(-1) as number;
  const successors = successorsOf(now.input.edges, u);
  const v = successors.find((vertex) => stack.includes(vertex));
  if (v !== undefined) return say("finishOnCycle", { u, v });
  return say(successors.length > 0 ? "finish" : "finishAlone", { u });
}

function isFirstOfItsKind(now: Now<Input>) {
  const kind = glanceAt(now)?.kind;
  return glancesOf(now).filter((glance) => glance.kind === kind).length === 1;
}

export default defineLesson<Input>({
  chapter: "graphs",
  place: 2,
  entry: "topological_sort",
  reads: ["u", "state", "path", "finished", "cycle"],
  inputs: {
    edges: edgeList({
      initial: edgesOf("0 1, 1 3, 3 5, 1 5, 0 4, 4 3, 2 4, 2 6, 6 4"),
      maxVertices: 20,
      maxEdges: 50,
    }),
  },
  arguments: ({ edges }) => [edges.vertexCount, edges.list.map(([a, b]) => [a, b])],
  sketch: { input: "edges", as: "graph", directed: true },
  examples: {
    cycle: { edges: edgesOf("0 1, 1 2, 2 3, 3 1, 0 2, 0 4, 4 3") },
    diamond: { edges: edgesOf("0 1, 0 2, 1 3, 2 3") },
    chain: { edges: edgesOf("0 1, 1 2, 2 3, 3 4") },
    reversed: { edges: edgesOf("4 3, 3 2, 2 1, 1 0") },
    odd: { edges: edgesOf("0 1, 0 1, 1 2, 2 2, 3") },
  },
  random(pick) {
    const count = pick(6, 8);
    const names: number[] = [];
    for (let vertex = 0; vertex < count; vertex++) names.splice(pick(0, vertex), 0, vertex);
    const list: Edge[] = [];
    for (let later = 1; later < count; later++) {
      // Edges follow a hidden order, between near places so that they draw well. A few go against it.
      for (const gap of new Set([pick(1, Math.min(2, later)), pick(1, Math.min(3, later))])) {
        const [a, b] = [names[later - gap], names[later]] as [number, number];
        list.push(pick(0, 6) > 0 ? [a, b, 1] : [b, a, 1]);
      }
    }
    return { edges: { vertexCount: count, list } };
  },
  describe: ({ edges }) => say("input", { vertices: edges.vertexCount, edges: edges.list.length }),
  picture,
  events: {
    enter: {
      at: onCall("dfs"),
      key: (now) => stackOf(now).length === 1 && now.calls("dfs").length > 1,
      say(now) {
        const [v, u] = stackOf(now).reverse() as [number, number | undefined];
        if (u !== undefined) return say("enter", { u, v });
        return say(now.calls("dfs").length > 1 ? "restart" : "start", { v });
      },
      ask: whichIsEntered,
    },
    pass: {
      at: onWrite("v"),
      when: (now) => (glanceAt(now)?.kind ?? "tree") !== "tree",
      key: isFirstOfItsKind,
      say(now) {
        const { u, v, kind } = glanceAt(now) as Glance;
        return say(u === v ? "loop" : kind, { u, v });
      },
      ask: whichKind,
    },
    finish: { at: onLastStep("dfs"), key: (now) => now.variable("finished").length === 1, say: finishing },
    done: {
      at: onFinish(),
      key: true,
      say(now) {
        const cycle = now.result.at(1).numbers();
        return cycle.length > 0 ? say("cycle", { cycle: [...cycle, cycle[0]].join(" → ") }) : say("done");
      },
    },
  },
  invariants: {
    openIsPath: { at: onCall("dfs"), check: openIsPath },
    successorsFirst: { at: onLastStep("dfs"), check: successorsFirst },
    allFinish: { at: onWrite("order"), check: allFinish },
  },
  accepts: isRight,
  bug: { python: ["state[u] = DONE", "state[u] = NEW"], cpp: ["state[u] = DONE", "state[u] = NEW"] },
  callTree: {
    labels: { topological_sort: () => "sort", dfs: (frame) => `dfs(${frame.argument("u").text})` },
  },
});
