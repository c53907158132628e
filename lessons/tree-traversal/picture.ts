import {
  around,
  array,
  type Cell,
  centreOf,
  hungTree,
  type Look,
  type Now,
  type Picture,
  type PictureContext,
  type Sheet,
  type Slot,
  stacked,
  verticesOf,
} from "gaam";
import { type Input, treeOf } from "./tree.ts";

const [NODE, TIME, BAR] = [32, 21, 21];
const ROW = { indent: 92, pitch: 36 };

const openIn = (now: Now<Input>) => now.frames("visit").map((call) => call.values("u").u);

function lookOf(now: Now<Input>, vertex: number): Look {
  if (openIn(now).at(-1) === vertex) return "now";
  return now.numbers("postorder").includes(vertex) ? "done" : "plain";
}

/** The tree, with each vertex between its entry time and its exit time. */
function timedTree(now: Now<Input>, { cellOf }: PictureContext): Sheet {
  const [vertices, open] = [verticesOf(now.input.edges), openIn(now)];
  const sheet = hungTree(
    treeOf(now),
    (vertex) => ({
      look: lookOf(now, vertex),
      ...(open.includes(vertex) && { stroke: "now", strokeWidth: 3 }),
      edge: { look: open.includes(vertex) ? "now" : "plain" },
    }),
    { pitch: 86, level: 56, size: NODE },
  );
  for (const vertex of vertices)
    for (const [name, side] of Object.entries({ enter: -1, leave: 1 })) {
      const [slot, { x, y }] = [now.variable(name).at(vertex), centreOf(sheet.boxOf(vertex))];
      const box = around({ x: x + (side * (NODE + TIME + 3)) / 2, y }, TIME);
      const text = slot.number >= 0 ? slot.text : "";
      sheet.cell(`${name}${vertex}`, box, { ...cellOf(slot, "blank"), text }, 14);
    }
  return sheet;
}

/** Under the pre-order, a bar over each subtree's range. An open one reaches as far as the order has. */
function drawRanges(sheet: Sheet, now: Now<Input>, { blames }: PictureContext): void {
  const [{ depth }, vertices, top] = [treeOf(now), verticesOf(now.input.edges), sheet.height];
  const { enter, leave, preorder } = now.variables("enter", "leave", "preorder");
  for (const vertex of vertices) {
    const [from, end] = [enter.at(vertex).number, leave.at(vertex)];
    const to = Math.min(vertices.length, end.number >= 0 ? end.number : preorder.length);
    if (!(from >= 0 && from < to)) continue;
    const [x, y] = [sheet.boxOf(from).x, top + 3 + depth(vertex) * BAR];
    const box = { x, y, width: (to - from) * ROW.pitch - 3, height: BAR - 3 };
    const look = blames(end) ? "bad" : lookOf(now, vertex);
    const trim = !(end.number >= 0) && ({ stroke: "now", dashed: true } as const);
    sheet.cell(`range${vertex}`, box, { text: `${vertex}`, look, ...trim }, 14);
  }
  sheet.height += (1 + Math.max(...vertices.map(depth))) * BAR;
}

export const picture: Picture<Input> = (now, context) => {
  const cell = (slot: Slot): Cell => (slot.isSet ? context.cellOf(slot) : { text: "", look: "blank" });
  const rowOf = (name: string, indexes: boolean) =>
    array(
      verticesOf(now.input.edges).map((index) => cell(now.variable(name).at(index))),
      { ...ROW, name, indexes, spot: () => undefined },
    );
  const preorder = rowOf("preorder", true);
  drawRanges(preorder, now, context);
  const names = ["preorder", "postorder", "enter", "leave"];
  return {
    ...stacked([timedTree(now, context), preorder, rowOf("postorder", false)], 12),
    tables: [names.map((name) => [name, ...now.variable(name).texts()])],
  };
};
