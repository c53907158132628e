import {
  type Edge,
  type EdgeLook,
  graph,
  type Look,
  type Now,
  type PictureContext,
  type Scene,
  stacked,
  type Tone,
} from "gaam";
import { climb, nameOf, progress, rootOf } from "./rounds.ts";
import { setsOf } from "./sets.ts";
import { type Input, pathsFrom, verticesOf } from "./spanning.ts";

const TONES: Tone[] = ["group0", "group2", "group1", "group3", "group4", "group5"];

/** What justifies the decision on the edge in hand: the cut that it crosses, or the cycle that it closes. */
function evidence(now: Now<Input>): { inside: number[]; edges: Edge[] } {
  const { round, taken } = progress(now);
  const [a, b] = [now.variable("a"), now.variable("b")];
  // In Python `b` is the last edge's until it is found again.
  if (!round || (b.writtenAt ?? 0) <= round.step) return { inside: [], edges: [] };
  const [u, v] = round.edge;
  const paths = pathsFrom(
    u,
    taken.filter((edge) => edge !== round.edge),
  );
  if (a.equals(b)) return { inside: [], edges: paths.get(v) ?? [] };
  return {
    inside: [...paths.keys()],
    edges: now.input.edges.list.filter(([x, y]) => paths.has(x) !== paths.has(y)),
  };
}

export function picture(now: Now<Input>, { culprits }: PictureContext): Scene {
  const { vertexCount: count, list } = now.input.edges;
  const [parent, total] = [now.variable("parent"), now.variable("total")];
  const { round, rounds, seen, taken } = progress(now);
  const { inside, edges: witnesses } = evidence(now);
  const roots = verticesOf(now.input.edges).map((vertex) => rootOf(parent, vertex));
  const isCulprit = (vertex: number) => culprits.some((culprit) => culprit.is(parent.at(vertex)));
  // A set keeps the colour that its root got on first gaining a child.
  const firstRoots = [
    ...new Set(
      rounds.flatMap(({ edge, takenAt }) =>
        takenAt === undefined ? [] : rootOf(parent.asOf(takenAt), edge[0]),
      ),
    ),
  ];
  const fillOf = (vertex: number) => {
    const root = roots[vertex] as number;
    const isAlone = roots.indexOf(root) === roots.lastIndexOf(root);
    return isAlone ? undefined : TONES[firstRoots.indexOf(root) % TONES.length];
  };

  function edgeLook(edge: Edge): EdgeLook {
    if (edge[0] !== edge[1] && isCulprit(edge[0]) && isCulprit(edge[1])) return "bad";
    if (edge === round?.edge) return "now";
    if (witnesses.includes(edge)) return taken.includes(edge) ? "traced" : "read";
    return taken.includes(edge) ? "chosen" : seen.includes(edge) ? "passed" : "plain";
  }

  function nodeLook(vertex: number): Look {
    if (isCulprit(vertex)) return "bad";
    if (!round) return "plain";
    if (parent.at(vertex).number !== vertex && (parent.at(vertex).writtenAt ?? 0) > round.step) return "now";
    const isClimbed = (end: number) => climb(parent.asOf(round.step), end).includes(vertex);
    const isFound = (name: string) => (now.variable(name).writtenAt ?? 0) > round.step;
    const isOnWay = (isFound("a") && isClimbed(round.edge[0])) || (isFound("b") && isClimbed(round.edge[1]));
    return isOnWay || vertex === now.number("x") ? "read" : "plain";
  }

  const network = graph(count, list, {
    compact: true,
    edge: edgeLook,
    edgeName: (index) => nameOf(list[index] as Edge, list),
    vertex: (vertex) => ({
      look: isCulprit(vertex) ? "bad" : "plain",
      fill: fillOf(vertex),
      ring: inside.includes(vertex) ? "readInk" : undefined,
    }),
  });
  const sets = setsOf(count, parent, (vertex) => ({ look: nodeLook(vertex), fill: fillOf(vertex) }));
  const column = (name: string) => [
    name,
    ...now
      .variable(name)
      .items()
      .map((slot) => slot.text),
  ];
  return {
    ...stacked([network, sets], 10),
    tables: [
      [["", ...roots.keys()].map(String), column("parent"), column("size")],
      [
        ["chosen", ...taken.map((edge) => nameOf(edge, list))],
        ["total", total.kind === "unset" ? "" : total.text],
      ],
    ],
  };
}
