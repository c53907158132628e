import {
  closing,
  defineLesson,
  edgesOf,
  type Now,
  onCall,
  onLastStep,
  onPassEnd,
  onWrite,
  randomTree,
  say,
  treeFields,
  unlessTree,
} from "gaam";
import { childrenFirst, goesDown, oneRange } from "./invariants.ts";
import { picture } from "./picture.ts";
import { whatIsLeft, whichIsEntered } from "./questions.ts";
import { accepts, type Input, treeOf, vertexOf } from "./tree.ts";

const TREE = edgesOf("0 5, 0 2, 0 7, 5 3, 5 8, 8 1, 7 4, 7 6");

const sizeOf = (now: Now<Input>) => treeOf(now).subtree(vertexOf(now)).length;
const parentOf = (now: Now<Input>) => treeOf(now).parent(vertexOf(now));

function tell(now: Now<Input>, key: string) {
  const u = vertexOf(now);
  const [from = 0, to = 0] = [now.numbers("enter")[u], now.numbers("leave")[u]];
  return say(key, { u, parent: parentOf(now), from, to, last: to - 1, size: sizeOf(now) });
}

function tellEntry(now: Now<Input>) {
  const isFirst = treeOf(now).children(parentOf(now))[0] === vertexOf(now);
  return tell(now, parentOf(now) < 0 ? "enterRoot" : isFirst ? "enterFirst" : "enterNext");
}

export default defineLesson<Input>({
  needs: ["dfs"],
  entry: "traverse",
  reads: ["u", "preorder", "postorder", "enter", "leave"],
  inputs: treeFields(TREE, 16),
  refuse: unlessTree,
  arguments: ({ edges, root }) => [edges.vertexCount, edges.list.map(([a, b]) => [a, b]), root],
  sketch: { input: "edges", as: "graph" },
  examples: {
    binary: { edges: edgesOf("0 1, 0 2, 1 3, 1 4, 2 5, 2 6"), root: 0 },
    path: { edges: edgesOf("0 1, 1 2, 2 3, 3 4"), root: 0 },
    star: { edges: edgesOf("0 1, 0 2, 0 3, 0 4"), root: 0 },
    rerooted: { edges: TREE, root: 5 },
    single: { edges: edgesOf("0"), root: 0 },
  },
  random: (pick) => randomTree(pick(7, 9), 4, pick),
  describe: ({ edges, root }) => say("input", { n: edges.vertexCount, root }),
  opening: ({ edges }) => say("opening", { n: edges.vertexCount }),
  picture,
  events: {
    enter: {
      at: onWrite("preorder"),
      when: (now) => now.cell.length === 1 && now.frame("visit") !== undefined,
      key: (now) => parentOf(now) < 0,
      say: tellEntry,
      ask: whichIsEntered,
    },
    leave: {
      at: onLastStep("visit"),
      key: (now) => sizeOf(now) > 1 || now.variable("postorder").length === 1,
      say: (now) => tell(now, sizeOf(now) > 1 ? "leave" : "leaveLeaf"),
      ask: whatIsLeft,
    },
    done: closing(({ input }) => say("done", { n: input.edges.vertexCount })),
  },
  remarks: [
    {
      at: onPassEnd("visit", 1),
      when: (now) => now.running("visit").variable("v").number === parentOf(now),
      say: (now) => tell(now, "skip"),
    },
  ],
  invariants: {
    goesDown: { at: onCall("visit"), check: goesDown },
    oneRange: { at: onLastStep("visit"), check: oneRange },
    childrenFirst: { at: onLastStep("visit"), check: childrenFirst },
  },
  accepts,
  bug: {
    python: [
      "for v in graph[u]:\n            if v != parent:\n                visit(v, u)\n        leave[u] = len(preorder)",
      "leave[u] = len(preorder)\n        for v in graph[u]:\n            if v != parent:\n                visit(v, u)",
    ],
    cpp: [
      "for (int v : graph[u]) {\n        if (v != parent)\n            visit(v, u);\n    }\n    leave[u] = preorder.size();",
      "leave[u] = preorder.size();\n    for (int v : graph[u]) {\n        if (v != parent)\n            visit(v, u);\n    }",
    ],
  },
  callTree: { labels: { traverse: () => "traverse", visit: (call) => `visit(${call.argument("u").text})` } },
  induction: { function: "visit", say: (now) => tell(now, "assumed") },
});
