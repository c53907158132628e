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
  onPassEnd,
  onWrite,
  say,
  shuffled,
} from "gaam";
import {
  accepts,
  conclusion,
  countIsTrue,
  finishesLast,
  groupIsWhole,
  sourcesFinishLater,
} from "./invariants.ts";
import { picture } from "./picture.ts";
import { whichFinishes, whichJoins, whichLeads } from "./questions.ts";
import { type Input, isOutermost, membersOf, stackOf, startsOf } from "./search.ts";

const betweenSearches = {
  at: onWrite("count"),
  when: (now: Now<Input>) => now.step === now.stepsOf(onWrite("count"))[0],
};
const afterGroup = { at: onLastStep("collect"), when: isOutermost };

function tellEnter(now: Now<Input>) {
  const [u = 0, from] = stackOf(now, "explore").reverse();
  return from === undefined ? say("start", { u }) : say("enter", { u, from });
}

function tellFinish(now: Now<Input>) {
  const stack = stackOf(now, "explore");
  return say(stack.length > 1 ? "finish" : "finishRoot", { u: stack.at(-1) ?? 0 });
}

function tellJoin(now: Now<Input>) {
  const [stack, label] = [stackOf(now, "collect"), now.number("label")];
  const [leader = 0, u = 0] = [stack[0], stack.at(-1)];
  return stack.length > 1 ? say("join", { u, leader, label }) : say("lead", { u, label });
}

function tellGroup(now: Now<Input>) {
  const label = startsOf(now) - 1;
  return say("group", { label, members: membersOf(now, label).join(", ") });
}

export default defineLesson<Input>({
  needs: ["dfs"],
  entry: "kosaraju",
  reads: ["u", "label", "finished"],
  inputs: {
    edges: edgeList({
      initial: edgesOf("0 1, 1 2, 2 0, 1 3, 3 4, 4 3, 5 6, 6 5, 5 0, 6 7, 7 4"),
      maxVertices: 16,
      maxEdges: 40,
    }),
  },
  arguments: ({ edges }) => [edges.vertexCount, edges.list.map(([a, b]) => [a, b])],
  sketch: { input: "edges", as: "graph", directed: true },
  examples: {
    trap: { edges: edgesOf("0 1, 1 0, 0 2") },
    ring: { edges: edgesOf("0 1, 1 2, 2 3, 3 4, 4 0") },
    acyclic: { edges: edgesOf("3 1, 3 2, 1 0, 2 0") },
    odd: { edges: edgesOf("0 1, 0 1, 1 1, 1 2, 2 1, 3") },
  },
  random(pick) {
    const names = shuffled(pick(6, 8), pick);
    // A path, with some edges turned and some that lead a little way back.
    const edge = (a: number, b: number): Edge => [names[a] ?? 0, names[b] ?? 0, 1];
    const edgesAt = (at: number) => [
      pick(0, 4) > 0 ? edge(at - 1, at) : edge(at, at - 1),
      ...(at > 1 && pick(0, 1) ? [edge(at, at - pick(2, Math.min(3, at)))] : []),
    ];
    return { edges: grownGraph(names.length, edgesAt) };
  },
  describe: ({ edges }) => say("input", { vertices: edges.vertexCount, edges: edges.list.length }),
  opening: ({ edges }) => say("opening", { vertices: edges.vertexCount }),
  picture,
  events: {
    enter: { at: onCall("explore"), say: tellEnter },
    finish: { at: onLastStep("explore"), say: tellFinish, ask: whichFinishes },
    turn: { ...betweenSearches, key: true, say: () => say("turn") },
    join: {
      at: onWrite("component"),
      when: (now) => now.frame("collect") !== undefined,
      say: tellJoin,
      ask: (now) => whichLeads(now) || whichJoins(now),
    },
    group: { ...afterGroup, key: true, say: tellGroup },
    done: closing(({ result }) => say(result.number === 1 ? "whole" : "done", { count: result.number })),
  },
  invariants: {
    finishesLast: { at: onLastStep("explore"), check: finishesLast },
    sourcesFinishLater: { ...betweenSearches, check: sourcesFinishLater },
    groupIsWhole: { ...afterGroup, check: groupIsWhole },
    countIsTrue: { at: onPassEnd("kosaraju", 3), check: countIsTrue },
  },
  accepts,
  conclusion,
  bug: {
    python: [
      "for v in outgoing[u]:\n            if not seen[v]:\n                explore(v)\n        finished.append(u)",
      "finished.append(u)\n        for v in outgoing[u]:\n            if not seen[v]:\n                explore(v)",
    ],
    cpp: [
      "for (int v : outgoing[u])\n        if (!seen[v]) explore(v);\n    finished.push_back(u);",
      "finished.push_back(u);\n    for (int v : outgoing[u])\n        if (!seen[v]) explore(v);",
    ],
  },
  callTree: {
    labels: {
      kosaraju: () => "kosaraju",
      explore: (frame) => `explore(${frame.argument("u").text})`,
      collect: (frame) => `collect(${frame.argument("u").text})`,
    },
  },
});
