import {
  array,
  type Cell,
  caption,
  type EdgeLook,
  graph,
  type Look,
  type Picture,
  stacked,
  upTo,
} from "gaam";
import { type Input, oddVertexOf, passesOf, passOf } from "./walk.ts";

const CAPTION = 340;
const BLANK: Cell = { text: "", look: "blank" };

export const picture: Picture<Input> = (now, { text, blames, cellOf }) => {
  const [{ edges }, { trail, retired, kind, step, u }] = [now.input, passOf(now)];
  const { stack, tour } = now.variables("stack", "tour");
  const [top, finished, legs] = [stack.at(stack.length - 1), tour.numbers(), [...trail, ...retired]];
  const length = passesOf(now).at(-1)?.retired.length ?? 0;
  const odd = now.finished && !stack.isSet ? oddVertexOf(edges) : undefined;
  const legOf = (index: number) => legs.find(({ edge }) => edge === index);
  const rankOf = (index: number) => retired.findIndex(({ edge }) => edge === index);
  // As a vertex moves to the tour, the sentence is about it and not about the new top of the stack.
  const hasMoved = kind === "finish" && step === now.step;
  const current = hasMoved ? u : top.number;

  function lookOf(v: number): Look {
    if (v === top.number && blames(top)) return "bad";
    return v === current || v === odd ? "now" : finished.includes(v) ? "done" : "plain";
  }

  const network = graph(edges.vertexCount, edges.list, {
    compact: true,
    directed: (index) => legOf(index) !== undefined,
    isReversed: (index) => legOf(index)?.from !== edges.list[index]?.[0],
    vertex: (v) => ({ look: lookOf(v) }),
    edge: (_, index): EdgeLook => (rankOf(index) >= 0 ? "used" : legOf(index) ? "now" : "plain"),
    weight: (_, index) => (rankOf(index) >= 0 ? `${length - rankOf(index)}` : undefined),
  });
  const places = upTo(edges.list.length + 1);
  const rowOf = (name: string, cells: Cell[]) =>
    array(cells, { name, indent: 56, pitch: 30, indexes: false, spot: () => undefined });
  const onStack = places.map((at) =>
    stack.at(at).isSet ? cellOf(stack.at(at), !hasMoved && at === stack.length - 1 ? "now" : "plain") : BLANK,
  );
  // The tour is found from its end, so its row fills from the right.
  const inTour = places
    .map((at) =>
      tour.at(at).isSet ? cellOf(tour.at(at), hasMoved && at === tour.length - 1 ? "now" : "done") : BLANK,
    )
    .reverse();
  const rows = [rowOf("stack", onStack), rowOf("tour", inTour)];
  const scene = stacked(
    [caption(text("legend"), CAPTION), network, ...rows, caption(text("order"), CAPTION)],
    4,
  );
  return {
    ...scene,
    mustBeLegible: false,
    tables: [[["stack", ...stack.texts()]], [["tour", ...tour.texts()]]],
  };
};
