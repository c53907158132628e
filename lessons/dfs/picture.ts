import {
  type Arc,
  array,
  type Cell,
  caption,
  type Edge,
  type EdgeLook,
  graph,
  indexedTable,
  type Look,
  type Picture,
  stacked,
  upTo,
  withArcs,
} from "gaam";
import { DONE, glancesOf, type Input, OPEN, stackOf } from "./search.ts";

const LETTERS = { tree: undefined, back: "B", forward: "F", cross: "C" };
const CAPTION = 330;

export const picture: Picture<Input> = (now, { text, blames }) => {
  const [{ vertexCount: count, list }, stack, glances] = [now.input.edges, stackOf(now), glancesOf(now)];
  const [{ state, path }, finished] = [now.variables("state", "path"), now.numbers("finished")];
  // The edge in hand: looked along by this very call, which has not gone on to finish.
  const lookedAt = path.length === stack.length && now.frame("dfs")?.variable("v").writtenAt;
  const inHand = glances.slice(-1).find(({ step }) => step === lookedAt);
  const cycle = now.finished ? now.numbers("cycle") : [];
  const kindOf = (index: number) => glances.find((glance) => glance.index === index)?.kind;

  function lookOf(vertex: number): Look {
    if (blames(state.at(vertex))) return "bad";
    if (vertex === stack.at(-1) || cycle.includes(vertex)) return "now";
    const mark = state.at(vertex).number;
    return vertex === inHand?.v ? "read" : mark === DONE ? "done" : mark === OPEN ? "plain" : "blank";
  }

  function edgeLook([a, b]: Edge, index: number): EdgeLook {
    const isAlong = (way: number[]) => way.some((vertex, at) => vertex === a && way[at + 1] === b);
    if (index === inHand?.index) return "read";
    if (kindOf(index) === "tree") return isAlong(stack) || isAlong(cycle) ? "now" : "chosen";
    return a === cycle.at(-1) && b === cycle[0] ? "now" : kindOf(index) ? "passed" : "plain";
  }

  const isOpen = (vertex: number) => stack.includes(vertex) && !finished.includes(vertex);
  const network = graph(count, list, {
    directed: true,
    compact: true,
    vertex: (vertex) => ({
      look: lookOf(vertex),
      ring: isOpen(vertex) ? "now" : undefined,
      slot: state.at(vertex),
    }),
    edge: edgeLook,
    weight: (_, index) => LETTERS[kindOf(index) ?? "tree"],
  });
  // The finished vertices are placed from the right, with the edges between them.
  const order = upTo(count).map((place) => finished[count - 1 - place] ?? Number.NaN);
  const cells = order.map(
    (v): Cell => (v >= 0 ? { text: `${v}`, look: lookOf(v) } : { text: "", look: "blank" }),
  );
  const arcs = list.map(([a, b]): Arc => {
    const [from, to] = [order.lastIndexOf(a), order.lastIndexOf(b)];
    return { from, to, isArrow: true, tone: lookOf(a) === "now" ? "now" : from < to ? "muted" : "ink" };
  });
  const places = array(cells, { pitch: 48, indexes: false, spot: () => undefined });
  const row = withArcs(places, arcs, 44, now.last.variable("cycle").length > 0 ? 26 : 0);
  const states = state.items().map((mark) => ["new", "open", "done"][mark.number] ?? mark.text);
  const lists = ["path", "finished", "cycle"].map((name) => [name, ...now.variable(name).texts()]);
  const scene = stacked([caption(text("legend"), CAPTION), network, row, caption(text("order"), CAPTION)], 0);
  return { ...scene, mustBeLegible: false, tables: [indexedTable({ state: states }), lists] };
};
