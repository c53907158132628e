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
  shuffled,
  sum,
} from "gaam";
import { asGoodAsK, endsRight, isRealWalk, parentsExplain } from "./invariants.ts";
import { picture } from "./picture.ts";
import { askImprove, offerOf } from "./questions.ts";
import { changedInRound, edgeEnd, parentCycle, roundEnd, roundOf } from "./rounds.ts";
import { accepts, distanceIn, type Input } from "./walks.ts";

const isCell = ({ cell }: Now<Input>) => cell.length === 1;

function tellRound(now: Now<Input>) {
  const [{ k }, count] = [roundOf(now), changedInRound(now).length];
  return say(count === 0 ? "quiet" : k < now.input.edges.vertexCount ? "round" : "tooLate", { k, count });
}

function tellDone(now: Now<Input>) {
  const [{ source }, cycle] = [now.input, parentCycle(now)];
  const unreached = now.result.items().filter((slot) => !Number.isFinite(distanceIn(slot))).length;
  if (now.result.length > 0) return say(unreached > 0 ? "apart" : "done", { source, unreached });
  const names = [cycle[0]?.[0], ...cycle.map((edge) => edge[1])].join("→");
  return say("cycle", { cycle: names, weight: sum(cycle.map((edge) => edge[2])) });
}

export default defineLesson<Input>({
  needs: ["dijkstra"],
  entry: "bellman_ford",
  reads: ["k", "u", "v", "weight", "parent"],
  inputs: {
    edges: edgeList({
      initial: edgesOf("3 4 2, 1 3 3, 0 1 4, 2 1 -3, 0 2 5, 2 4 6, 3 2 1"),
      maxVertices: 12,
      maxEdges: 35,
      start: "source",
      weights: { min: -1_000_000, max: 1_000_000 },
    }),
    source: integer({ initial: 0, min: 0, max: ({ edges }: Pick<Input, "edges">) => edges.vertexCount - 1 }),
  },
  arguments: ({ edges, source }) => [edges.vertexCount, edges.list, source],
  sketch: { input: "edges", as: "graph", directed: true },
  examples: {
    detour: { edges: edgesOf("0 1 2, 1 3 5, 0 2 3, 2 1 -2"), source: 0 },
    best: { edges: edgesOf("0 1 3, 1 2 -1, 2 3 2"), source: 0 },
    worst: { edges: edgesOf("2 3 2, 1 2 -1, 0 1 3"), source: 0 },
    cycle: { edges: edgesOf("0 1 2, 1 2 3, 2 3 -2, 3 1 -2"), source: 0 },
    apart: { edges: edgesOf("0 1 4, 2 3 -2, 3 2 1, 3 1 1"), source: 0 },
    odd: { edges: edgesOf("0 1 4, 0 1 2, 1 1 3, 1 2 -2, 2 1 2"), source: 0 },
  },
  random(pick) {
    // An edge that leads back is not negative, but may still close a negative cycle.
    const extra = (v: number): Edge => (pick(0, 2) > 0 ? [v - 2, v, pick(1, 9)] : [v, v - 2, pick(0, 6)]);
    const { vertexCount, list } = grownGraph(pick(4, 6), (v) => [
      [v - 1, v, pick(-4, 6)],
      ...(v > 1 ? [extra(v)] : []),
    ]);
    return {
      edges: { vertexCount, list: shuffled(list.length, pick).map((at) => list[at] as Edge) },
      source: 0,
    };
  },
  describe: ({ edges, source }) =>
    say("input", { vertices: edges.vertexCount, edges: edges.list.length, source }),
  opening: ({ edges, source }) => say("opening", { vertices: edges.vertexCount, source }),
  picture,
  events: {
    improve: {
      at: onWrite("dist"),
      when: (now) => isCell(now) && now.variable("u").isSet,
      say: (now) => say(Number.isFinite(offerOf(now).old) ? "improve" : "reach", offerOf(now)),
      ask: askImprove,
    },
    round: { at: roundEnd, key: true, say: tellRound },
    done: closing(tellDone),
  },
  remarks: [
    {
      at: edgeEnd,
      when: (now) => now.variable("v").isNewerThan(now.variable("dist").at(now.number("v"))),
      say: (now) => say(Number.isFinite(offerOf(now).d) ? "keep" : "unreached", offerOf(now)),
    },
  ],
  invariants: {
    isRealWalk: { at: onWrite("dist"), when: isCell, check: isRealWalk },
    asGoodAsK: { at: roundEnd, check: asGoodAsK },
    parentsExplain: { at: roundEnd, check: parentsExplain },
    endsRight: { at: onWrite("has_cycle"), check: endsRight },
  },
  accepts,
  bug: { python: ["[inf] * n", "[10**18] * n"], cpp: ["dist[u] != INF && ", ""], example: "apart" },
  callTree: { labels: { bellman_ford: () => "bellman_ford" } },
});
