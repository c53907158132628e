import {
  around,
  centreOf,
  type Frame,
  hungTree,
  type Look,
  type Now,
  oncePerRun,
  type Picture,
  type PictureContext,
  Sheet,
  type Slot,
  verticesOf,
} from "gaam";
import { hungFrom, type Input, sourceOf } from "./searches.ts";

const [NODE, BADGE, HEADING] = [30, 19, 26];
const LAYOUT = { size: NODE, pitch: 56, level: 48, above: HEADING, below: 20 };

const secondSourceOf = oncePerRun((now: Now<Input>) => sourceOf(now.last.calls("distances")[1]));

const distOf = (search: Frame): Slot => (search.returnedAt ? search.result : search.variable("dist"));

/** The tree as the first or the second search sees it, with each distance beside its vertex. */
function searchPanel(now: Now<Input>, { cellOf, blames, text }: PictureContext, which: 0 | 1): Sheet {
  const [searches, { root }] = [now.calls("distances"), now.input];
  const [search, tree] = [searches[which], hungFrom(now, which === 0 ? root : secondSourceOf(now))];
  const { a, b } = now.variables("a", "b");
  const [end, isRunning] = [which === 0 ? a : b, search !== undefined && !search.returnedAt];
  // The diameter is shown on both trees.
  const path = b.isSet ? hungFrom(now, secondSourceOf(now)).ancestors(b.number) : [];
  const isReached = (vertex: number) => search !== undefined && distOf(search).at(vertex).number >= 0;

  function lookOf(vertex: number): Look {
    if (vertex === end.number) return blames(end) ? "bad" : "now";
    if (search && vertex === tree.root && blames(search.argument("source"))) return "bad";
    if (isRunning && vertex === search?.variable("u").number) return "now";
    if (!isReached(vertex)) return "plain";
    return isRunning && search?.variable("queue").numbers().includes(vertex) ? "read" : "done";
  }

  const sheet = hungTree(
    tree,
    (vertex) => ({
      id: `${which}:${vertex}`,
      look: lookOf(vertex),
      edge: { look: path.includes(vertex) && path.includes(tree.parent(vertex)) ? "now" : "plain" },
      ...(which !== Math.max(0, searches.length - 1) && { name: undefined }),
      ...(which === 1 && !search && { shows: "nothing" }),
    }),
    LAYOUT,
  );
  sheet.width += BADGE / 2;
  const middle = (sheet.width - BADGE / 2) / 2;
  if (which === 1 && !search)
    sheet.outline(
      { x: 6, y: HEADING, width: sheet.width - 22, height: sheet.height - HEADING - 2 },
      "shade",
      1,
      true,
    );
  sheet.words(middle, 10, text(which === 0 ? "firstLabel" : "secondLabel"), "muted", { size: 14 });
  function label(name: string, vertex: number, right: number, down: number): void {
    if (!tree.preorder.includes(vertex)) return;
    const { x, y } = centreOf(sheet.boxOf(`${which}:${vertex}`));
    sheet.text(x + right, y + down, name, "nowInk", { bold: true, size: 17 });
  }
  label(which === 0 ? "a" : "b", end.number, 0, NODE / 2 + 10);
  if (which === 1 && search && tree.root === a.number) label("a", tree.root, -NODE / 2 - 9, 0);
  for (const vertex of tree.preorder) {
    if (!search || !isReached(vertex)) continue;
    const [slot, { x, y }] = [distOf(search).at(vertex), centreOf(sheet.boxOf(`${which}:${vertex}`))];
    const cell = isRunning || blames(slot) ? cellOf(slot) : { ...cellOf(slot), look: "plain" as const };
    sheet.cell(
      `dist${which}:${vertex}`,
      around({ x: x + NODE / 2 + 9, y }, BADGE),
      { ...cell, fill: "card", stroke: "muted" },
      14,
    );
  }
  return sheet;
}

export const picture: Picture<Input> = (now, context) => {
  const [first, second] = [searchPanel(now, context, 0), searchPanel(now, context, 1)];
  const sheet = new Sheet().put(first, 0, 0).put(second, first.width, 0);
  const rows = now
    .calls("distances")
    .map((search) => [`dist(${sourceOf(search)})`, ...distOf(search).texts()]);
  sheet.tables = [[["", ...verticesOf(now.input.edges).map(String)], ...rows]];
  sheet.focus = second.focus ? { ...second.focus, x: second.focus.x + first.width } : first.focus;
  return sheet;
};
