import {
  defineLesson,
  edgesOf,
  integerList,
  onCall,
  onLastStep,
  onPassEnd,
  randomTree,
  say,
  treeFields,
  unlessTree,
  verticesOf,
} from "gaam";
import { events, remarks } from "./events.ts";
import { accepts, bestOfSubtree, bestSoFar, goesDown } from "./invariants.ts";
import { picture } from "./picture.ts";
import { type Input, vertexOf, weightsOf } from "./sets.ts";

const TREE = edgesOf("0 1, 0 2, 1 3, 1 4, 2 5, 5 6, 5 7");
const WEIGHTS = [6, 9, 2, 5, 3, 4, 3, 5];
/** Few enough for every set to be tried. */
const MOST = 12;
const FIELDS = treeFields(TREE, MOST);

export default defineLesson<Input>({
  needs: ["tree-traversal", "knapsack"],
  entry: "heaviest_set",
  reads: ["u", "take", "skip"],
  inputs: {
    edges: FIELDS.edges,
    weights: integerList({ initial: WEIGHTS, min: -99, max: 99, maxLength: MOST }),
    root: FIELDS.root,
  },
  refuse: unlessTree,
  arguments: (input) => [weightsOf(input), input.edges.list.map(([a, b]) => [a, b]), input.root],
  sketch: { input: "edges", as: "graph" },
  examples: {
    path: { edges: edgesOf("0 1, 1 2, 2 3"), weights: [5, 1, 2, 6], root: 0 },
    star: { edges: edgesOf("0 1, 0 2, 0 3, 0 4"), weights: [7, 2, 2, 2, 2], root: 0 },
    rerooted: { edges: TREE, weights: WEIGHTS, root: 2 },
    negative: { edges: edgesOf("0 1, 0 2, 2 3"), weights: [-3, 4, -1, -5], root: 0 },
    single: { edges: edgesOf("0"), weights: [5], root: 0 },
  },
  random(pick) {
    const { edges, root } = randomTree(pick(7, 9), 4, pick);
    return { edges, weights: verticesOf(edges).map(() => pick(1, 9)), root };
  },
  describe: ({ edges, root }) => say("input", { n: edges.vertexCount, root }),
  opening: () => say("opening"),
  picture,
  events,
  remarks,
  invariants: {
    bestSoFar: { at: onPassEnd("visit", 1), check: bestSoFar },
    bestOfSubtree: { at: onLastStep("visit"), check: bestOfSubtree },
    goesDown: { at: onCall("visit"), check: goesDown },
  },
  accepts,
  bug: { python: ["max(take[v], skip[v])", "take[v]"], cpp: ["max(take[v], skip[v])", "take[v]"] },
  callTree: {
    labels: { heaviest_set: () => "heaviest_set", visit: (call) => `visit(${call.argument("u").text})` },
  },
  induction: { function: "visit", say: (now) => say("assumed", { u: vertexOf(now) }) },
});
