import {
  closing,
  defineLesson,
  type Edge,
  edgeList,
  edgesOf,
  grownGraph,
  type Now,
  onWrite,
  same,
  say,
  verticesOf,
} from "gaam";
import { hasCycle, type Input, longestTo } from "./chains.ts";
import { inOrder, longestChains, readyTasks, stuckOnCycle } from "./invariants.ts";
import { picture } from "./picture.ts";
import { askFreed, askStart } from "./questions.ts";
import { COUNTED, EDGE_DONE, isTaking, offerAt, TASK_DONE } from "./state.ts";

function tellTake(now: Now<Input>) {
  const u = now.number("u");
  const isFree = now.input.edges.list.every(([, b]) => b !== u);
  return say(isFree ? "takeFree" : "take", { u, day: now.variable("start").at(u).number });
}

function tellEdge(now: Now<Input>) {
  const values = offerAt(now);
  return say(
    `${values.after > values.before ? "later" : "same"}${values.left > 0 ? "Waits" : "Ready"}`,
    values,
  );
}

function tellDone(now: Now<Input>) {
  const [starts, left] = [now.result.numbers(), now.input.edges.vertexCount - now.number("taken")];
  if (starts.length === 0) return say("cycle", { left });
  return say(Math.max(...starts) > 0 ? "done" : "doneAtOnce", { days: Math.max(...starts) });
}

export default defineLesson<Input>({
  needs: ["dfs", "coin-change", "bfs"],
  entry: "earliest_starts",
  reads: ["start", "waits", "queue", "u", "v", "days"],
  inputs: {
    edges: edgeList({
      initial: edgesOf("3 1 4, 3 0 2, 5 0 3, 5 6 1, 0 1 4, 6 2 5, 1 4 2, 2 4 1"),
      maxVertices: 12,
      maxEdges: 24,
      weights: { min: 0, max: 99 },
    }),
  },
  arguments: ({ edges }) => [edges.vertexCount, edges.list],
  sketch: { input: "edges", as: "graph", directed: true },
  examples: {
    backwards: { edges: edgesOf("3 2 1, 2 1 2, 1 0 3") },
    diamond: { edges: edgesOf("0 1 2, 0 2 3, 1 3 3, 2 3 2") },
    cycle: { edges: edgesOf("0 1 2, 1 2 3, 2 1 1, 2 3 2, 0 4 1") },
    parallel: { edges: edgesOf("0 1 2, 0 1 5, 2 3 0") },
    free: { edges: edgesOf("2") },
  },
  random(pick) {
    // Two tasks to a layer, each after one or both of the layer before.
    const edgesAt = (v: number) => {
      const first = 2 * Math.floor(v / 2) - 2;
      const before = first < 0 ? [] : new Set([first + pick(0, 1), first + pick(0, 1)]);
      return [...before].map((u): Edge => [u, v, pick(1, 9)]);
    };
    return { edges: grownGraph(pick(6, 8), edgesAt) };
  },
  describe: ({ edges }) => say("input", { n: edges.vertexCount, m: edges.list.length }),
  opening: () => say("opening"),
  picture,
  events: {
    ready: {
      at: COUNTED,
      when: (now) => !isTaking(now),
      key: true,
      say: (now) => say(now.numbers("queue").length > 0 ? "ready" : "noneReady"),
    },
    take: { at: COUNTED, when: isTaking, key: true, say: tellTake },
    edge: { at: EDGE_DONE, say: tellEdge, ask: (now) => askStart(now) || askFreed(now) },
    done: closing(tellDone),
  },
  invariants: {
    inOrder: { at: COUNTED, when: isTaking, check: inOrder },
    longestChains: { at: TASK_DONE, check: longestChains },
    readyTasks: { at: TASK_DONE, check: readyTasks },
    readyAtFirst: { at: COUNTED, when: (now) => !isTaking(now), check: readyTasks },
    stuckOnCycle: { at: onWrite("has_cycle"), check: stuckOnCycle },
  },
  accepts({ input, result }) {
    const starts = hasCycle(input) ? [] : verticesOf(input.edges).map((task) => longestTo(input, task));
    return result.kind === "sequence" && same(result.numbers(), starts);
  },
  bug: {
    python: [
      "waits[v] -= 1\n            if waits[v] == 0:",
      "if waits[v] > 0:\n                waits[v] = 0",
    ],
    cpp: [
      "waits[v]--;\n            if (waits[v] == 0)\n                queue.push_back(v);",
      "if (waits[v] > 0) {\n                waits[v] = 0;\n                queue.push_back(v);\n            }",
    ],
  },
  callTree: { labels: { earliest_starts: () => "earliest_starts" } },
});
