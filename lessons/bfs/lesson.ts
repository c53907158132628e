import {
  closing,
  defineLesson,
  edgeList,
  edgesOf,
  grownGraph,
  integer,
  layersOf,
  type Now,
  onPassEnd,
  onWrite,
  say,
} from "gaam";
import { distancesAreTrue, nothingIsMissed, parentsLeadBack, queueIsLayered } from "./invariants.ts";
import { picture } from "./picture.ts";
import { whichAreFound, whichIsServed } from "./questions.ts";
import { accepts, type Input, isNew } from "./search.ts";

const [served, looked] = [onPassEnd("bfs", 1), onPassEnd("bfs", 2)];

const opensLayer = (now: Now<Input>) =>
  layersOf(now.input.edges, now.input.source).some(([first]) => first === now.number("u"));

function facts(now: Now<Input>) {
  const [{ u, v }, dist] = [now.values("u", "v"), now.variable("dist")];
  const d = dist.at(u).number;
  return { u, v, d, value: dist.at(v).number, previous: d - 1, next: d + 1 };
}

function tellDone({ result, input: { source } }: Now<Input>) {
  const unreached = result.numbers().filter((d) => d < 0).length;
  return say(unreached > 0 ? "apart" : "done", { unreached, source });
}

export default defineLesson<Input>({
  needs: ["queue"],
  entry: "bfs",
  reads: ["dist", "queue", "v"],
  inputs: {
    edges: edgeList({
      initial: edgesOf("0 4, 0 2, 4 2, 4 6, 4 1, 2 1, 2 7, 6 3, 1 7, 7 5, 3 5, 8"),
      maxVertices: 30,
      maxEdges: 60,
      start: "source",
    }),
    source: integer({ initial: 0, min: 0, max: ({ edges }: Pick<Input, "edges">) => edges.vertexCount - 1 }),
  },
  arguments: ({ edges, source }) => [edges.vertexCount, edges.list.map(([a, b]) => [a, b]), source],
  sketch: { input: "edges", as: "graph" },
  examples: {
    ring: { edges: edgesOf("0 1, 1 2, 2 3, 3 4, 4 0"), source: 0 },
    path: { edges: edgesOf("0 1, 1 2, 2 3, 3 4"), source: 0 },
    star: { edges: edgesOf("0 1, 0 2, 0 3, 0 4"), source: 0 },
    grid: { edges: edgesOf("0 1, 1 2, 3 4, 4 5, 6 7, 7 8, 0 3, 3 6, 1 4, 4 7, 2 5, 5 8"), source: 0 },
    odd: { edges: edgesOf("0 1, 0 1, 1 1, 1 2, 3 4"), source: 0 },
  },
  random(pick) {
    const near = (vertex: number) => vertex - pick(1, Math.min(4, vertex));
    const edges = grownGraph(pick(7, 10), (v) => [...new Set([near(v), near(v)])].map((u) => [u, v, 1]));
    return { edges, source: pick(0, edges.vertexCount - 1) };
  },
  describe: ({ edges, source }) =>
    say("input", { vertices: edges.vertexCount, edges: edges.list.length, source }),
  opening: ({ edges, source }) => say("opening", { vertices: edges.vertexCount, source }),
  picture,
  events: {
    serve: {
      at: onWrite("u"),
      key: opensLayer,
      say: (now) => say(facts(now).d === 0 ? "start" : opensLayer(now) ? "layer" : "serve", facts(now)),
      ask: whichIsServed,
    },
    discover: { at: looked, when: isNew, say: (now) => say("discover", facts(now)), ask: whichAreFound },
    done: { ...closing(tellDone), when: (now) => now.variable("queue").length === 0 },
  },
  remarks: [
    { at: looked, say: (now) => say(facts(now).value > facts(now).d ? "seenTie" : "seen", facts(now)) },
  ],
  invariants: {
    distancesAreTrue: { at: served, check: distancesAreTrue },
    queueIsLayered: { at: served, check: queueIsLayered },
    nothingIsMissed: { at: served, check: nothingIsMissed },
    parentsLeadBack: { at: served, when: (now) => now.variable("parent").length > 0, check: parentsLeadBack },
  },
  accepts,
  bug: {
    python: ["queue.popleft()", "queue.pop()"],
    cpp: ["queue.front();\n        queue.pop_front();", "queue.back();\n        queue.pop_back();"],
  },
  callTree: { labels: { bfs: () => "bfs", neighbours: () => "neighbours" } },
});
