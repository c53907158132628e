import {
  defineLesson,
  edgesOf,
  onCall,
  onLastStep,
  randomTree,
  rootedTree,
  rowList,
  rowsOf,
  say,
  treeFields,
  unlessTree,
  upTo,
  verticesOf,
} from "gaam";
import { CLIMBING, FILLED, type Input, LEVELLING } from "./climb.ts";
import { events, remarks } from "./events.ts";
import { accepts, climbing, levelling, trueAnswer, trueEntry, wholeTable } from "./invariants.ts";
import { picture } from "./picture.ts";

const TREE = edgesOf("0 1, 0 2, 1 3, 1 4, 3 5, 4 6, 5 7, 6 8, 7 9, 9 10, 10 11");
const FORK = edgesOf("0 1, 0 2, 1 3, 2 4, 3 5, 4 6, 5 7, 6 8, 7 9, 8 10, 9 11, 10 12");
const MOST = 16;

function refuse(input: Input) {
  const stray = input.queries.flat().find((vertex) => vertex >= input.edges.vertexCount);
  if (stray === undefined) return unlessTree(input);
  return { field: "queries", say: say("stray", { stray }) };
}

/** The listing is given what one traversal would find: each vertex's parent and depth. */
function argumentsOf(input: Input) {
  const [{ parent, depth, root }, vertices] = [rootedTree(input), verticesOf(input.edges)];
  const parents = vertices.map((v) => (v === root ? v : parent(v)));
  return [vertices.length, parents, vertices.map(depth), input.queries];
}

export default defineLesson<Input>({
  needs: ["tree-traversal", "fast-power"],
  entry: "solve",
  reads: ["up", "j", "u", "v"],
  inputs: {
    ...treeFields(TREE, MOST),
    queries: rowList({ initial: rowsOf("11 8, 5 11, 9 2"), width: 2, min: 0, max: MOST - 1, maxLength: 5 }),
  },
  refuse,
  arguments: argumentsOf,
  sketch: { input: "edges", as: "graph" },
  examples: {
    path: { edges: edgesOf("0 1, 1 2, 2 3, 3 4, 4 5, 5 6, 6 7"), root: 0, queries: rowsOf("7 0, 2 7") },
    fork: { edges: FORK, root: 0, queries: rowsOf("11 12") },
    star: { edges: edgesOf("0 1, 0 2, 0 3"), root: 0, queries: rowsOf("1 3, 0 2, 2 2") },
    rerooted: { edges: TREE, root: 5, queries: rowsOf("11 8, 8 2") },
    single: { edges: edgesOf("0"), root: 0, queries: rowsOf("0 0") },
  },
  random(pick) {
    const tree = randomTree(pick(10, 12), 3, pick);
    const { preorder, leaves } = rootedTree(tree);
    const oneOf = (vertices: readonly number[]) => vertices[pick(0, vertices.length - 1)] ?? 0;
    const pairWith = (a: number) => [a, oneOf(preorder.filter((b) => b !== a))];
    return { ...tree, queries: upTo(2).map(() => pairWith(oneOf(leaves))) };
  },
  describe: ({ edges, root, queries }) => say("input", { n: edges.vertexCount, root, count: queries.length }),
  opening: ({ queries: [first] }) =>
    say(first ? "opening" : "openingBare", { a: first?.[0] ?? 0, b: first?.[1] ?? 0 }),
  picture,
  events,
  remarks,
  invariants: {
    trueEntry: { at: FILLED, check: trueEntry },
    wholeTable: { at: onCall("lca"), check: wholeTable },
    levelling: { at: LEVELLING, check: levelling },
    climbing: { at: CLIMBING, check: climbing },
    trueAnswer: { at: onLastStep("lca"), check: trueAnswer },
  },
  accepts,
  bug: {
    python: ["reversed(range(len(up))):\n            if up", "range(len(up)):\n            if up"],
    cpp: [
      "int j = up.size() - 1; j >= 0; j--)\n        if (up",
      "int j = 0; j < int(up.size()); j++)\n        if (up",
    ],
  },
  callTree: {
    labels: {
      solve: () => "solve",
      lca: (call) => `lca(${call.argument("u").text}, ${call.argument("v").text})`,
    },
  },
});
