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
import { distancesAreTrue, nothingIsMissed, parentsLeadBack, queueIsLayered } from "./invariants.ts";
import { type Input, isRight, layersOf } from "./layers.ts";
import { picture } from "./picture.ts";
import { whichAreFound, whichIsServed } from "./questions.ts";

const distanceOf = (now: Now<Input>, name: string) => now.variable("dist").at(now.variable(name).number);
const isNew = (now: Now<Input>) => (distanceOf(now, "v").writtenAt ?? 0) > (now.variable("v").writtenAt ?? 0);
const opensLayer = (now: Now<Input>) => layersOf(now.input).some(([first]) => first === now.number("u"));
const about = (now: Now<Input>) => ({
  u: now.number("u"),
  v: now.number("v"),
  d: distanceOf(now, "u").number,
  value: distanceOf(now, "v").number,
});

export default defineLesson<Input>({
  chapter: "graphs",
  place: 1,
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
    const count = pick(7, 10);
    const list: Edge[] = [];
    for (let vertex = 1; vertex < count; vertex++) {
      // Joining near numbers gives several layers, none of them tall.
      const near = () => vertex - pick(1, Math.min(4, vertex));
      for (const other of new Set([near(), near()])) list.push([other, vertex, 1]);
    }
    return { edges: { vertexCount: count, list }, source: pick(0, count - 1) };
  },
  describe: ({ edges, source }) =>
    say("input", { vertices: edges.vertexCount, edges: edges.list.length, source }),
  picture,
  events: {
    serve: {
      at: onWrite("u"),
      key: opensLayer,
      say(now) {
        const { u, d } = about(now);
        return say(d === 0 ? "start" : opensLayer(now) ? "layer" : "serve", {
          u,
          d,
          previous: d - 1,
          next: d + 1,
        });
      },
      ask: whichIsServed,
    },
    discover: {
      at: onPassEnd("bfs", 2),
      when: isNew,
      say: (now) => say("discover", about(now)),
      ask: whichAreFound,
    },
    done: {
      at: onFinish(),
      when: (now) => now.variable("queue").length === 0,
      key: true,
      say(now) {
        const unreached = now.result.items().filter((slot) => slot.number < 0).length;
        return say(unreached > 0 ? "apart" : "done", { unreached, source: now.input.source });
      },
    },
  },
  remarks: [
    {
      at: onPassEnd("bfs", 2),
      when: (now) => !isNew(now),
      say(now) {
        const values = about(now);
        return say(values.value > values.d ? "seenTie" : "seen", { ...values, next: values.d + 1 });
      },
    },
  ],
  invariants: {
    distancesAreTrue: { at: onPassEnd("bfs", 1), check: distancesAreTrue },
    queueIsLayered: { at: onPassEnd("bfs", 1), check: queueIsLayered },
    nothingIsMissed: { at: onPassEnd("bfs", 1), check: nothingIsMissed },
    parentsLeadBack: {
      at: onPassEnd("bfs", 1),
      when: (now) => now.variable("parent").length > 0,
      check: parentsLeadBack,
    },
  },
  accepts: isRight,
  bug: {
    python: ["queue.popleft()", "queue.pop()"],
    cpp: ["queue.front();\n        queue.pop_front();", "queue.back();\n        queue.pop_back();"],
  },
  callTree: { labels: { bfs: () => "bfs", neighbours: () => "neighbours" } },
});
