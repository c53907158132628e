import {
  type Ask,
  closing,
  defineLesson,
  type Edge,
  edgeList,
  edgesOf,
  type Now,
  onFinish,
  onPassEnd,
  onWrite,
  say,
} from "gaam";
import { accepts, equalsCut, isFlow, isShortest, reachesAll } from "./invariants.ts";
import { type Input, netOf, pathOf, residualLayers, roomOf, sinkOf, stepsAlong } from "./network.ts";
import { picture } from "./picture.ts";

const atSink = { at: onWrite("parent"), when: (now: Now<Input>) => now.cell[0] === sinkOf(now.input.edges) };
const latest = (now: Now<Input>, name: string) => now.stepsSoFar(onWrite(name)).at(-1);

/** The step at which this round's path was found. */
const foundAt = (now: Now<Input>) => now.variable("parent").at(sinkOf(now.input.edges)).writtenAt ?? 1;

/** A step of the search, from a write to `parent`. */
function reachOf(now: Now<Input>) {
  const [v = 0] = now.cell;
  const u = now.variable("parent").at(v).number;
  return { u, v, room: roomOf(now)(u, v), undone: netOf(now)(v, u) };
}

const isReach = (now: Now<Input>) => (now.cell[0] ?? 0) > 0 && now.cell[0] !== sinkOf(now.input.edges);

/** A step of the path, from the second of its two writes to `room`. */
function pushOf(now: Now<Input>) {
  const [[v = 0, u = 0], found] = [now.cell, now.asOf(foundAt(now))];
  const [amount, undone] = [now.number("amount"), netOf(now, found)(v, u)];
  return { u, v, amount, undone, ahead: roomOf(now)(u, v), back: roomOf(now)(v, u) };
}

function tellPush(now: Now<Input>) {
  const push = pushOf(now);
  return say(push.undone <= 0 ? "send" : push.undone < push.amount ? "overturn" : "undo", push);
}

const howMuch: Ask<Input> = (now) => {
  const [room, steps] = [roomOf(now, now.asOf(foundAt(now))), stepsAlong(pathOf(now))];
  const rooms = steps.map(([u, v]) => room(u, v)).join(", ");
  return {
    kind: "number",
    say: say("askAmount", { path: pathOf(now).join(" → ") }),
    number: now.number("amount"),
    why: () => say("whyAmount", { rooms }),
  };
};

/** Asked as a round ends, of the search that follows it. */
const isThereAPath: Ask<Input> = (now) =>
  now.number("total") > 0 && {
    kind: "choice",
    say: say("askMore"),
    choices: { more: say("more"), full: say("full") },
    choice: now.finished ? "full" : "more",
    why: () =>
      now.finished
        ? say("whyFull", { reached: residualLayers(now).flat().join(", ") })
        : say("whyMore", { path: pathOf(now).join(" → ") }),
  };

export default defineLesson<Input>({
  needs: ["bfs", "bipartite-matching"],
  entry: "max_flow",
  reads: ["queue", "u", "amount"],
  inputs: {
    edges: edgeList({
      initial: edgesOf("0 1 5, 0 2 6, 1 4 3, 1 3 4, 2 4 5, 4 5 4, 3 5 7"),
      maxVertices: 10,
      maxEdges: 24,
      weights: { min: 0, max: 99 },
    }),
  },
  refuse: ({ edges }) => (edges.vertexCount < 2 ? { field: "edges", say: say("tooFew") } : undefined),
  arguments: ({ edges }) => [edges.vertexCount, edges.list, 0, sinkOf(edges)],
  sketch: { input: "edges", as: "graph", directed: true },
  examples: {
    small: { edges: edgesOf("0 1 3, 0 2 2, 1 3 2, 2 3 4") },
    diamond: { edges: edgesOf("0 1 99, 0 2 99, 1 2 1, 1 3 99, 2 3 99") },
    chain: { edges: edgesOf("0 1 7, 1 2 2, 2 3 5") },
    apart: { edges: edgesOf("0 1 4, 2 1 3, 2 3 5") },
    odd: { edges: edgesOf("0 1 2, 0 1 3, 1 2 4, 2 1 2, 2 3 6") },
  },
  random(pick) {
    const middle = pick(0, 1) ? "1 4, 1 3, 2 4" : "2 3, 1 3, 2 4";
    const { list } = edgesOf(`0 1, 0 2, ${middle}, ${["1 2", "2 1", "3 4", "4 3"][pick(0, 3)]}, 3 5, 4 5`);
    return { edges: { vertexCount: 6, list: list.map(([a, b]): Edge => [a, b, pick(1, 9)]) } };
  },
  describe: ({ edges }) => say("input", { vertices: edges.vertexCount, edges: edges.list.length }),
  opening: ({ edges }) => say("opening", { sink: sinkOf(edges) }),
  picture,
  events: {
    against: {
      at: onWrite("parent"),
      when: (now) => isReach(now) && reachOf(now).undone > 0 && pathOf(now).length === 0,
      say: (now) => say("against", reachOf(now)),
    },
    path: {
      ...atSink,
      key: true,
      say: (now) => say("path", { path: pathOf(now).join(" → ") }),
      ask: isThereAPath,
    },
    push: {
      at: onWrite("room"),
      when: (now) => now.cell.length === 2 && now.numbers("parent")[now.cell[0] ?? 0] === now.cell[1],
      key: (now) => pushOf(now).undone > 0,
      say: tellPush,
      ask: (now) => now.cell[0] === sinkOf(now.input.edges) && howMuch(now),
    },
    grown: {
      at: onWrite("total"),
      when: (now) => now.variable("amount").isSet,
      say: (now) => say("grown", now.values("amount", "total")),
    },
    done: {
      ...closing(({ result }) => say(result.number > 0 ? "done" : "none", { total: result.number })),
      ask: isThereAPath,
    },
  },
  remarks: [{ at: onWrite("parent"), when: isReach, say: (now) => say("reach", reachOf(now)) }],
  invariants: {
    isFlow: { at: onWrite("total"), check: isFlow },
    isShortest: { ...atSink, check: isShortest },
    reachesAll: {
      at: onPassEnd("max_flow", 3),
      when: (now) => now.numbers("queue").at(-1) === now.asOf(latest(now, "u") ?? 1).number("u"),
      check: reachesAll,
    },
    equalsCut: { at: onFinish(), check: equalsCut },
  },
  accepts,
  bug: {
    python: ["\n            room[v][parent[v]] += amount", ""],
    cpp: ["\n            room[v][parent[v]] += amount;", ""],
  },
});
