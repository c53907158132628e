import {
  type Edge,
  type EdgeLook,
  edgeName,
  graph,
  indexedTable,
  type Look,
  type Now,
  type Picture,
  pathsFrom,
  stacked,
  type TreeBranch,
  trees,
  upTo,
} from "gaam";
import { climb, progress, rootOf, turn } from "./rounds.ts";
import type { Input } from "./spanning.ts";

const TONES = ["group0", "group2", "group1", "group3", "group4", "group5"] as const;

/** What justifies the decision on the edge in hand: the cut that it crosses, or the cycle that it closes. */
function evidence(now: Now<Input>): { inside: number[]; witnesses: Edge[] } {
  const [{ u, v, earlier }, { a, b }] = [turn(now), now.variables("a", "b")];
  const paths = pathsFrom(u, earlier);
  if (a.equals(b)) return { inside: [], witnesses: paths.get(v) ?? [] };
  return {
    inside: [...paths.keys()],
    witnesses: now.input.edges.list.filter(([x, y]) => paths.has(x) !== paths.has(y)),
  };
}

export const picture: Picture<Input> = (now, { blames }) => {
  const [{ vertexCount: count, list }, { round, rounds, seen, taken }] = [now.input.edges, progress(now)];
  const { parent, size, total, a, b } = now.variables("parent", "size", "total", "a", "b");
  // In Python `b` is the last edge's until it is found again.
  const { inside = [], witnesses = [] } = round && b.isNewerThan(round.step) ? evidence(now) : {};
  const [roots, isCulprit] = [
    upTo(count).map((vertex) => rootOf(parent, vertex)),
    (vertex: number) => blames(parent.at(vertex)),
  ];
  // A set keeps the colour that its root got on first gaining a child.
  const coloured = [
    ...new Set(rounds.flatMap(({ edge, takenAt }) => (takenAt ? rootOf(parent.asOf(takenAt), edge[0]) : []))),
  ];
  const fillOf = (vertex: number, root = roots[vertex] ?? vertex) =>
    roots.indexOf(root) === roots.lastIndexOf(root)
      ? undefined
      : TONES[coloured.indexOf(root) % TONES.length];

  function edgeLook(edge: Edge): EdgeLook {
    if (edge[0] !== edge[1] && isCulprit(edge[0]) && isCulprit(edge[1])) return "bad";
    if (edge === round?.edge) return "now";
    if (witnesses.includes(edge)) return taken.includes(edge) ? "traced" : "read";
    return taken.includes(edge) ? "chosen" : seen.includes(edge) ? "passed" : "plain";
  }

  function nodeLook(vertex: number): Look {
    if (isCulprit(vertex) || !round) return isCulprit(vertex) ? "bad" : "plain";
    if (parent.at(vertex).number !== vertex && parent.at(vertex).isNewerThan(round.step)) return "now";
    const ways = [a, b].flatMap((end, at) =>
      end.isNewerThan(round.step) ? climb(parent.asOf(round.step), round.edge[at] ?? 0) : [],
    );
    return ways.includes(vertex) || vertex === now.number("x") ? "read" : "plain";
  }

  const network = graph(count, list, {
    compact: true,
    edge: edgeLook,
    edgeName: (index) => edgeName(list[index] as Edge, list),
    vertex: (v) => ({
      look: isCulprit(v) ? "bad" : "plain",
      fill: fillOf(v),
      ring: inside.includes(v) ? "readInk" : undefined,
    }),
  });
  // A vertex whose way up is broken stands alone.
  const above = roots.map((root, v) =>
    parent.at(root).number === root && root < count ? climb(parent, v)[1] : undefined,
  );
  const under = (top?: number): TreeBranch[] =>
    upTo(count)
      .filter((v) => above[v] === top)
      .map(branch);
  function branch(vertex: number): TreeBranch {
    const [text, look, slot] = [`${vertex}`, nodeLook(vertex), parent.at(vertex)];
    const edge = { look: look === "now" ? "now" : "plain" } as const;
    return {
      id: `set${vertex}`,
      text,
      name: text,
      look,
      slot,
      fill: fillOf(vertex),
      radius: 6,
      edge,
      children: under(vertex),
    };
  }
  const levels = 1 + Math.min(3, Math.floor(Math.log2(count)));
  const sets = trees(under(), {
    leaves: count,
    levels,
    pitch: 42,
    level: 48,
    size: 30,
    pointsUp: true,
    name: "parent",
  });
  const outcome = [
    ["chosen", ...taken.map((edge) => edgeName(edge, list))],
    ["total", total.isSet ? total.text : ""],
  ];
  return {
    ...stacked([network, sets], 10),
    tables: [indexedTable({ parent: parent.texts(), size: size.texts() }), outcome],
  };
};
