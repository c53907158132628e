import {
  caption,
  centreOf,
  type Edge,
  type EdgeLook,
  graph,
  indexedTable,
  type Look,
  type Mark,
  type Now,
  oncePerRun,
  type Picture,
  shown,
  stacked,
  type TreeBranch,
  trees,
  verticesOf,
} from "gaam";
import { allVisits, type Input, moveAt, movesOf, stackOf, visitsOf } from "./search.ts";

const CAPTION = 340;
const CROSS = "×";

/** At the size of a weight, a cross would pass for a gap in a dashed edge. */
const withLargeCross = (mark: Mark): Mark =>
  mark.shape === "text" && mark.text === CROSS ? { ...mark, size: 40, fill: "nowInk" } : mark;

/** Each vertex stands where the search tree will have it, so that every back edge runs upwards. */
const placesOf = oncePerRun((now: Now<Input>) => {
  const vertices = verticesOf(now.input.edges);
  const firsts = vertices.map((v) => allVisits(now).find(({ u }) => u === v));
  const childrenOf = (parent: number): TreeBranch[] =>
    vertices
      .filter((v) => (firsts[firsts[v]?.parent ?? -1] ? firsts[v]?.parent : -1) === parent)
      .sort((a, b) => (firsts[a]?.step ?? 0) - (firsts[b]?.step ?? 0))
      .map((v) => ({ id: `${v}`, text: "", look: "plain", children: childrenOf(v) }));
  const leaves = vertices.filter((v) => firsts.every((visit) => visit?.parent !== v)).length;
  const forest = trees(childrenOf(-1), { leaves, levels: vertices.length + 1, pitch: 100, level: 76 });
  return vertices.map((v) => centreOf(forest.boxOf(v))).map(({ x, y }) => ({ x: x - 50, y: y - 12 }));
});

export const picture: Picture<Input> = (now, { text, blames }) => {
  const [{ vertexCount, list }, stack, visits] = [now.input.edges, stackOf(now), visitsOf(now)];
  const { entry, low, is_bridge: marks } = now.variables("entry", "low", "is_bridge");
  const move = moveAt(now);
  const met = [...movesOf(now)].flatMap(([step, { edge }]) => (step <= now.step ? edge : []));

  function lookOf(v: number): Look {
    if (blames(entry.at(v)) || blames(low.at(v))) return "bad";
    if (v === stack.at(-1)) return "now";
    if (v === move?.v) return "read";
    return stack.includes(v) ? "plain" : visits.some(({ u }) => u === v) ? "done" : "blank";
  }

  function edgeLook(_: Edge, index: number): EdgeLook {
    if (blames(marks.at(index))) return "bad";
    if (index === move?.edge) return move.kind === "pull" ? "traced" : "read";
    if (marks.at(index).boolean) return "chosen";
    const visit = visits.find(({ cameBy }) => cameBy === index);
    if (visit) return stack.includes(visit.u) ? "now" : "used";
    return met.includes(index) ? "passed" : "plain";
  }

  const noteOf = (v: number) => `${shown(entry.at(v).number)}/${shown(low.at(v).number)}`;
  const network = graph(vertexCount, list, {
    compact: true,
    places: placesOf(now),
    vertex: (v) => ({
      look: lookOf(v),
      note: low.at(v).number >= 0 ? noteOf(v) : undefined,
      noteShift: 10,
      slot: low.at(v),
    }),
    edge: edgeLook,
    weight: (_, index) => (marks.at(index).boolean ? CROSS : undefined),
  });
  const withNotes = { ...network, marks: network.marks.map(withLargeCross), width: network.width + 16 };
  const scene = stacked([caption(text("legend"), CAPTION), withNotes, caption(text("key"), CAPTION)], 2);
  return { ...scene, tables: [indexedTable({ entry: entry.texts(), low: low.texts() })] };
};
