import {
  closing,
  defineLesson,
  type Edge,
  edgeList,
  edgesOf,
  grownGraph,
  type Now,
  onPassEnd,
  onWrite,
  say,
} from "gaam";
import { extendsToMinimum, lighterAreInside, setsAreTrees } from "./invariants.ts";
import { picture } from "./picture.ts";
import { whichCycle, whichIsHung, whichIsNext } from "./questions.ts";
import { progress, rootOf, turn } from "./rounds.ts";
import { accepts, type Input } from "./spanning.ts";

const eachEdge = onPassEnd("kruskal", 1);
const isTaken = (now: Now<Input>) => progress(now).round?.takenAt !== undefined;

function tell(now: Now<Input>, key: string) {
  const { u, v, weight, parent } = turn(now);
  return say(key, { u, v, weight, total: now.number("total"), root: rootOf(parent, u) });
}

function tellHang(now: Now<Input>) {
  const [[hung = 0], { sizeOf }] = [now.cell, turn(now)];
  const top = now.variable("parent").at(hung).number;
  return say("hang", { hung, top, small: sizeOf(hung), large: sizeOf(top) });
}

/** The first edge, and each that joins two trees which already have edges. */
function isTelling(now: Now<Input>): boolean {
  const { u, v, taken, sizeOf } = turn(now);
  return taken.length === 1 || Math.min(sizeOf(u), sizeOf(v)) > 1;
}

export default defineLesson<Input>({
  needs: ["bfs", "interval-scheduling", "disjoint-sets"],
  entry: "kruskal",
  reads: ["u", "v", "parent", "chosen", "total"],
  inputs: {
    edges: edgeList({
      initial: edgesOf("0 1 2, 0 2 4, 2 1 3, 1 3 6, 2 4 7, 3 4 1, 3 5 5, 4 5 3, 5 6 8, 4 6 9"),
      maxVertices: 16,
      maxEdges: 40,
      weights: { min: -1_000_000, max: 1_000_000 },
    }),
  },
  arguments: ({ edges }) => [edges.vertexCount, edges.list.map(([u, v, weight]) => [weight, u, v])],
  sketch: { input: "edges", as: "graph" },
  examples: {
    small: { edges: edgesOf("0 1 1, 1 2 2, 0 2 3, 2 3 4, 1 3 5") },
    ties: { edges: edgesOf("0 1 1, 1 2 1, 2 3 1, 3 0 1, 0 2 1") },
    deep: { edges: edgesOf("0 1 1, 2 3 2, 4 5 3, 6 7 4, 1 3 5, 5 7 6, 3 7 7, 0 2 8, 2 6 9, 6 4 10") },
    apart: { edges: edgesOf("0 1 2, 1 2 3, 0 2 4, 3 4 1, 5") },
    odd: { edges: edgesOf("0 1 4, 0 1 2, 1 1 -5, 1 2 0, 2 3 -3, 0 3 9") },
  },
  random(pick) {
    const shortcut = (v: number): Edge[] =>
      v > 1 && pick(0, 4) > 0 ? [[v - pick(2, Math.min(3, v)), v, pick(1, 15)]] : [];
    return { edges: grownGraph(pick(6, 8), (v) => [[v - 1, v, pick(1, 15)], ...shortcut(v)]) };
  },
  describe: ({ edges }) => say("input", { vertices: edges.vertexCount, edges: edges.list.length }),
  opening: ({ edges }) => say("opening", { vertices: edges.vertexCount }),
  picture,
  events: {
    consider: { at: onWrite("weight"), say: (now) => tell(now, "consider"), ask: whichIsNext },
    take: { at: eachEdge, when: isTaken, key: isTelling, say: (now) => tell(now, "take"), ask: whichIsHung },
    skip: {
      at: eachEdge,
      when: (now) => !isTaken(now),
      key: (now) => [1, 3].includes(progress(now).seen.length - progress(now).taken.length),
      say: (now) => tell(now, turn(now).u === turn(now).v ? "loop" : "skip"),
      ask: whichCycle,
    },
    done: closing(({ input, result }) => {
      const [total, count] = [result.at(0).number, result.at(1).length];
      const trees = input.edges.vertexCount - count;
      return say(trees > 1 ? "apart" : "done", { total, count, trees });
    }),
  },
  remarks: [
    {
      at: onWrite("parent"),
      when: (now) => now.cell.length === 1 && !now.frame("find") && !!progress(now).round,
      say: tellHang,
    },
  ],
  invariants: {
    extendsToMinimum: { at: eachEdge, check: extendsToMinimum },
    lighterAreInside: { at: eachEdge, check: lighterAreInside },
    setsAreTrees: { at: eachEdge, check: setsAreTrees },
  },
  accepts,
  bug: { python: ["parent[b] = a", "parent[v] = u"], cpp: ["parent[b] = a", "parent[v] = u"] },
  callTree: { labels: { kruskal: () => "kruskal", find: (frame) => `find(${frame.argument("x").text})` } },
});
