import {
  caption,
  type EdgeLook,
  graph,
  type Look,
  type Now,
  type PictureContext,
  type Scene,
  stacked,
} from "gaam";
import { orderRow } from "./order.ts";
import { DONE, glancesOf, type Input, OPEN, stackOf } from "./search.ts";

const LETTERS = { tree: undefined, back: "B", forward: "F", cross: "C" };
const CAPTION = 330;

export function picture(now: Now<Input>, { text, culprits }: PictureContext): Scene {
  const { edges } = now.input;
  const [state, stack, glances] = [now.variable("state"), stackOf(now), glancesOf(now)];
  const [finished, cycle] = [now.variable("finished").numbers(), now.variable("cycle").numbers()];
  const frame = now.frame("dfs");
  const latest = glances.at(-1);
  // The edge in hand: looked along by this very call, which has not gone on to finish.
  const isInHand =
    frame &&
    latest &&
    latest.step === frame.variable("v").writtenAt &&
    now.variable("path").length === stack.length;
  const inHand = isInHand ? latest : undefined;
  const shownCycle = now.finished ? cycle : [];
  const kindOf = (index: number) => glances.find((glance) => glance.index === index)?.kind;

  function vertexLook(vertex: number): Look {
    if (culprits.some((culprit) => culprit.is(state.at(vertex)))) return "bad";
    if (vertex === stack.at(-1) || shownCycle.includes(vertex)) return "now";
    if (vertex === inHand?.v) return "read";
    const mark = state.at(vertex).number;
    return mark === DONE ? "done" : mark === OPEN ? "plain" : "blank";
  }

  function edgeLook(a: number, b: number, index: number): EdgeLook {
    const kind = kindOf(index);
    const isAlong = (path: number[]) => path.some((vertex, at) => vertex === a && path[at + 1] === b);
    if (index === inHand?.index) return "read";
    if (kind === "tree") return isAlong(stack) || isAlong(shownCycle) ? "now" : "chosen";
    if (a === shownCycle.at(-1) && b === shownCycle[0]) return "now";
    return kind ? "passed" : "plain";
  }

  const network = graph(edges.vertexCount, edges.list, {
    directed: true,
    compact: true,
    vertex: (vertex) => ({
      look: vertexLook(vertex),
      ring: stack.includes(vertex) && !finished.includes(vertex) ? "now" : undefined,
    }),
    edge: ([a, b], index) => edgeLook(a, b, index),
    weight: (_, index) => LETTERS[kindOf(index) ?? "tree"],
  });
  const hasCycle = now.last.variable("cycle").length > 0;
  const order = orderRow(edges, finished, vertexLook, hasCycle);
  const names = ["new", "open", "done"];
  return {
    ...stacked([caption(text("legend"), CAPTION), network, order, caption(text("order"), CAPTION)], 0),
    tables: [
      [
        ["", ...state.items().map((_, vertex) => `${vertex}`)],
        ["state", ...state.items().map((mark) => names[mark.number] ?? mark.text)],
      ],
      ["path", "finished", "cycle"].map((name) => [
        name,
        ...now
          .variable(name)
          .items()
          .map((item) => item.text),
      ]),
    ],
  };
}
