import {
  closing,
  defineLesson,
  type Edge,
  edgeList,
  edgesOf,
  grownGraph,
  type Now,
  onCall,
  onLastStep,
  onWrite,
  say,
  shuffled,
  successorsOf,
} from "gaam";
import { accepts, allFinish, openIsPath, successorsFirst } from "./invariants.ts";
import { picture } from "./picture.ts";
import { whichIsEntered, whichKind } from "./questions.ts";
import { type Glance, glanceAt, glancesOf, type Input, stackOf } from "./search.ts";

function tellEnter(now: Now<Input>) {
  const [v = 0, u] = stackOf(now).reverse();
  return u === undefined
    ? say(now.calls("dfs").length > 1 ? "restart" : "start", { v })
    : say("enter", { u, v });
}

function tellPass(now: Now<Input>) {
  const { u, v, kind } = glanceAt(now) as Glance;
  return say(u === v ? "loop" : kind, { u, v });
}

function tellFinish(now: Now<Input>) {
  const u = stackOf(now).at(-1) as number;
  const successors = successorsOf(now.input.edges, u);
  const v = successors.find((vertex) => stackOf(now).includes(vertex));
  return v === undefined
    ? say(successors.length > 0 ? "finish" : "finishAlone", { u })
    : say("finishOnCycle", { u, v });
}

export default defineLesson<Input>({
  needs: ["hanoi", "bfs"],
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
    const names = shuffled(pick(6, 8), pick);
    // Edges follow a hidden order, between near places so that they draw well. A few go against it.
    const edge = (a = 0, b = 0): Edge => (pick(0, 6) > 0 ? [a, b, 1] : [b, a, 1]);
    const gaps = (at: number) => [...new Set([pick(1, Math.min(2, at)), pick(1, Math.min(3, at))])];
    return {
      edges: grownGraph(names.length, (at) => gaps(at).map((gap) => edge(names[at - gap], names[at]))),
    };
  },
  describe: ({ edges }) => say("input", { vertices: edges.vertexCount, edges: edges.list.length }),
  opening: ({ edges }) => say("opening", { vertices: edges.vertexCount }),
  picture,
  events: {
    enter: {
      at: onCall("dfs"),
      key: (now) => stackOf(now).length === 1 && now.calls("dfs").length > 1,
      say: tellEnter,
      ask: whichIsEntered,
    },
    pass: {
      at: onWrite("v"),
      when: (now) => (glanceAt(now)?.kind ?? "tree") !== "tree",
      key: (now) => glancesOf(now).filter(({ kind }) => kind === glanceAt(now)?.kind).length === 1,
      say: tellPass,
      ask: whichKind,
    },
    finish: { at: onLastStep("dfs"), key: (now) => now.variable("finished").length === 1, say: tellFinish },
    done: closing(({ result }) => {
      const cycle = result.at(1).numbers();
      return cycle.length > 0 ? say("cycle", { cycle: [...cycle, cycle[0]].join(" → ") }) : say("done");
    }),
  },
  invariants: {
    openIsPath: { at: onCall("dfs"), check: openIsPath },
    successorsFirst: { at: onLastStep("dfs"), check: successorsFirst },
    allFinish: { at: onWrite("order"), check: allFinish },
  },
  accepts,
  bug: { python: ["state[u] = DONE", "state[u] = NEW"], cpp: ["state[u] = DONE", "state[u] = NEW"] },
  callTree: {
    labels: { topological_sort: () => "sort", dfs: (frame) => `dfs(${frame.argument("u").text})` },
  },
});
