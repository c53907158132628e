import {
  closing,
  defineLesson,
  edgesOf,
  type Now,
  onCall,
  onLastStep,
  onWrite,
  randomTree,
  say,
  treeFields,
  unlessTree,
} from "gaam";
import { bothEnds, firstEnd, fromAnEnd, measured } from "./invariants.ts";
import { picture } from "./picture.ts";
import { howFar, whichIsFarthest, whichIsReached } from "./questions.ts";
import { diameterOf, hungFrom, type Input, isFirstSearch, isMeasuring, searched } from "./searches.ts";

const TREE = edgesOf("0 1, 0 2, 1 3, 1 4, 3 5, 3 6, 4 7, 5 8, 7 9");

function tellReach(now: Now<Input>) {
  const [{ parent, depth, children, root }, [v = 0]] = [searched(now), now.cell];
  return say(children(v).length > 0 ? "reach" : "reachLeaf", {
    v,
    u: parent(v),
    distance: depth(v),
    source: root,
  });
}

function tellFarthest(now: Now<Input>, name: "a" | "b") {
  const { preorder, depth, height, root } = searched(now);
  const isTied = preorder.filter((vertex) => depth(vertex) === height).length > 1;
  const key = name === "b" ? "secondEnd" : isTied ? "firstEndTied" : "firstEnd";
  return say(key, { end: now.number(name), source: root, distance: height });
}

function tellDone(now: Now<Input>) {
  const [{ a, b }, length] = [now.values("a", "b"), now.result.number];
  return say(length > 0 ? "done" : "alone", { length, path: hungFrom(now, b).ancestors(a).join(" ") });
}

export default defineLesson<Input>({
  needs: ["bfs"],
  entry: "diameter",
  reads: ["source", "dist", "a", "b"],
  inputs: treeFields(TREE, 16),
  refuse: unlessTree,
  arguments: ({ edges, root }) => [edges.vertexCount, edges.list.map(([u, v]) => [u, v]), root],
  sketch: { input: "edges", as: "graph" },
  examples: {
    path: { edges: edgesOf("0 1, 1 2, 2 3, 3 4, 4 5"), root: 2 },
    star: { edges: edgesOf("0 1, 0 2, 0 3, 0 4"), root: 0 },
    lucky: { edges: TREE, root: 9 },
    binary: { edges: edgesOf("0 1, 0 2, 1 3, 1 4, 2 5, 2 6"), root: 0 },
    single: { edges: edgesOf("0"), root: 0 },
  },
  random: (pick) => randomTree(pick(8, 10), 3, pick),
  describe: ({ edges, root }) => say("input", { n: edges.vertexCount, root }),
  opening: ({ edges }) => say("opening", { n: edges.vertexCount }),
  picture,
  events: {
    search: {
      at: onCall("distances"),
      key: true,
      say: (now) => say(isFirstSearch(now) ? "firstSearch" : "secondSearch", { source: searched(now).root }),
      ask: howFar,
    },
    reach: {
      at: onWrite("dist"),
      when: (now) => isMeasuring(now) && now.cell[0] !== searched(now).root,
      say: tellReach,
      ask: whichIsReached,
    },
    firstEnd: {
      at: onWrite("a"),
      key: true,
      say: (now) => tellFarthest(now, "a"),
      ask: whichIsFarthest("a"),
    },
    secondEnd: { at: onWrite("b"), say: (now) => tellFarthest(now, "b"), ask: whichIsFarthest("b") },
    done: closing(tellDone),
  },
  invariants: {
    measured: { at: onLastStep("distances"), check: measured },
    firstEnd: { at: onWrite("a"), check: firstEnd },
    fromAnEnd: { at: onCall("distances"), when: (now) => !isFirstSearch(now), check: fromAnEnd },
    bothEnds: { at: onWrite("b"), check: bothEnds },
  },
  accepts: (last) => last.result.kind === "integer" && last.result.number === diameterOf(last),
  bug: {
    python: ["distances(graph, a)", "distances(graph, root)"],
    cpp: ["distances(graph, a)", "distances(graph, root)"],
  },
  callTree: {
    labels: { diameter: () => "diameter", distances: (call) => `distances(${call.argument("source").text})` },
  },
});
