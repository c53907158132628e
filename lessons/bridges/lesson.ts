import {
  type Ask,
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
} from "gaam";
import { accepts, entersByAnEdge, lowIsEarliest, marksAreBridges, noneIsMissed } from "./invariants.ts";
import { picture } from "./picture.ts";
import { factsOf, type Input, type Move, moveAt, subtreeOf } from "./search.ts";

const onMove = (kind: Move["kind"]) => ({
  at: onWrite("low"),
  when: (now: Now<Input>) => moveAt(now)?.kind === kind,
});

/** At the end of a call. */
function verdictOf(now: Now<Input>) {
  const [[{ u, parent, cameBy }], { entry, low }] = [subtreeOf(now), now.variables("entry", "low")];
  const kind = parent < 0 ? "rootDone" : now.variable("is_bridge").at(cameBy).boolean ? "bridge" : "safe";
  return { kind, values: { u, parent, entry: entry.at(u).number, low: low.at(u).number } };
}

function tellEnter(now: Now<Input>) {
  const [{ u, parent }] = subtreeOf(now);
  return say(parent < 0 ? "root" : "enter", { u, parent, low: factsOf(now).low });
}

function tellLow(now: Now<Input>) {
  const facts = factsOf(now);
  if (facts.u === facts.v) return say("loop", facts);
  return say(`${moveAt(now)?.kind}${facts.low < facts.before ? "Lowers" : "Keeps"}`, facts);
}

const askLow: Ask<Input> = (now) => {
  const [facts, isPull] = [factsOf(now), moveAt(now)?.kind === "pull"];
  return {
    kind: "number",
    say: say(isPull ? "askPull" : "askBack", facts),
    from: now.step - 1,
    number: facts.low,
    why: () => say(isPull ? "whyPull" : "whyBack", facts),
  };
};

const askBridge: Ask<Input> = (now) => {
  const { kind, values } = verdictOf(now);
  return (
    kind !== "rootDone" && {
      kind: "choice",
      say: say("askBridge", values),
      choices: { bridge: say("yes"), safe: say("no") },
      choice: kind,
      why: () => say(kind, values),
    }
  );
};

/** Rewrites a piece of either listing to skip the parent vertex, in place of the edge that led here. */
const skippingParent = (piece: string, parameter: string): [string, string] => [
  piece,
  piece
    .replace("came_by)", `came_by, ${parameter})`)
    .replace("(v, edge)", "(v, edge, u)")
    .replace("edge != came_by", "v != parent"),
];

const PYTHON_SEARCH = `came_by):
        nonlocal timer
        entry[u] = timer
        low[u] = timer
        timer += 1
        for v, edge in graph[u]:
            if entry[v] == -1:
                dfs(v, edge)
                low[u] = min(low[u], low[v])
            elif edge != came_by`;
const CPP_SEARCH = `came_by) {
    entry[u] = timer;
    low[u] = timer++;
    for (auto [v, edge] : graph[u]) {
        if (entry[v] == -1) {
            dfs(v, edge);
            low[u] = min(low[u], low[v]);
        } else if (edge != came_by`;

export default defineLesson<Input>({
  needs: ["dfs"],
  entry: "find_bridges",
  reads: ["u", "v", "edge", "came_by", "root", "entry", "is_bridge"],
  inputs: {
    edges: edgeList({
      initial: edgesOf("0 1, 1 2, 2 3, 3 0, 2 4, 4 2, 1 5, 5 6, 6 7, 7 5, 5 8"),
      maxVertices: 16,
      maxEdges: 30,
    }),
  },
  arguments: ({ edges }) => [edges.vertexCount, edges.list.map(([a, b]) => [a, b])],
  sketch: { input: "edges", as: "graph" },
  examples: {
    tree: { edges: edgesOf("0 3, 3 1, 3 4, 0 2, 2 5") },
    ring: { edges: edgesOf("0 3, 3 1, 1 4, 4 2, 2 0") },
    bowtie: { edges: edgesOf("0 1, 1 2, 2 0, 2 3, 3 4, 4 2") },
    odd: { edges: edgesOf("0 1, 1 0, 1 2, 2 2, 3 4, 5") },
  },
  random(pick) {
    const gaps = (v: number) => [pick(1, Math.min(3, v)), ...(pick(0, 2) ? [] : [pick(1, Math.min(3, v))])];
    return { edges: grownGraph(pick(6, 8), (v) => gaps(v).map((gap): Edge => [v - gap, v, 1])) };
  },
  describe: ({ edges }) => say("input", { vertices: edges.vertexCount, edges: edges.list.length }),
  opening: ({ edges }) => say("opening", { edges: edges.list.length }),
  picture,
  events: {
    enter: { ...onMove("enter"), say: tellEnter },
    back: { ...onMove("back"), key: true, say: tellLow, ask: askLow },
    pull: { ...onMove("pull"), say: tellLow, ask: askLow },
    finish: {
      at: onLastStep("dfs"),
      key: (now) => verdictOf(now).kind === "bridge",
      say: (now) => say(verdictOf(now).kind, verdictOf(now).values),
      ask: askBridge,
    },
    done: closing(({ result }) => {
      const count = result.items().filter((item) => item.boolean).length;
      return say(count > 0 ? "done" : "none", { count });
    }),
  },
  remarks: [{ ...onMove("below"), say: (now) => say("below", factsOf(now)) }],
  invariants: {
    entersByAnEdge: { at: onCall("dfs"), check: entersByAnEdge },
    lowIsEarliest: { at: onLastStep("dfs"), check: lowIsEarliest },
    marksAreBridges: { at: onLastStep("dfs"), check: marksAreBridges },
    noneIsMissed: { at: onPassEnd("find_bridges", 2), check: noneIsMissed },
  },
  accepts,
  bug: {
    python: skippingParent(PYTHON_SEARCH, "parent=-1"),
    cpp: skippingParent(CPP_SEARCH, "int parent = -1"),
  },
  callTree: { labels: { find_bridges: () => "bridges", dfs: (frame) => `dfs(${frame.argument("u").text})` } },
});
