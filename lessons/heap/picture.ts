import {
  type ArrayItem,
  array,
  type Box,
  compose,
  type Look,
  type Mark,
  type Now,
  nodeMarks,
  nodeWidth,
  type PictureContext,
  row,
  type Scene,
  stacked,
} from "gaam";
import { type Input, moverOf, parentOf, rivalsOf } from "./state.ts";

const NODE_HEIGHT = 32;
const LEVEL = 52;
/** For the index beside the outermost nodes. */
const MARGIN = 10;
const ARC = 22;

const depthOf = (cell: number) => 31 - Math.clz32(cell + 1);
const centreOf = ({ x, y, width, height }: Box) => ({ x: x + width / 2, y: y + height / 2 });

/** The cells from `size` on are outlines. `doubts` are the cells whose edge to their parent may be out of order. */
function tree(
  items: readonly ArrayItem[],
  size: number,
  doubts: readonly number[],
  characters: number,
): Scene {
  const depth = depthOf(Math.max(0, items.length - 1));
  const width = nodeWidth(characters);
  const breadth = Math.max(280, 2 ** depth * (width + 20));
  const boxOf = (cell: number): Box => {
    const across = 2 ** depthOf(cell);
    const x = MARGIN + ((cell + 1.5 - across) * breadth) / across - width / 2;
    return { x, y: 4 + depthOf(cell) * LEVEL, width, height: NODE_HEIGHT };
  };

  function edge(cell: number): Mark[] {
    const [from, to] = [centreOf(boxOf(parentOf(cell))), centreOf(boxOf(cell))];
    const line = { shape: "path", path: `M${from.x} ${from.y}L${to.x} ${to.y}` } as const;
    if (cell >= size) return [{ ...line, stroke: "line" }];
    if (!doubts.includes(cell)) return [{ ...line, stroke: "muted", strokeWidth: 2 }];
    const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    return [
      { ...line, stroke: "now", strokeWidth: 2, dashed: true },
      { shape: "text", ...middle, text: "?", size: 17, fill: "nowInk", stroke: "card", bold: true },
    ];
  }

  function node({ text, look }: ArrayItem, cell: number): Mark[] {
    const box = boxOf(cell);
    if (cell >= size)
      return [
        { shape: "rect", ...box, radius: NODE_HEIGHT / 2, fill: "card", stroke: "shade", dashed: true },
      ];
    // The index goes on the side that the edge from the parent leaves free.
    const side =
      cell % 2 === 1
        ? ({ x: box.x + 1, align: "right" } as const)
        : ({ x: box.x + width - 1, align: "left" } as const);
    return [
      ...nodeMarks({ id: `node${cell}`, text, look }, box),
      { shape: "text", ...side, y: box.y + 2, text: `${cell}`, size: 12, fill: "muted" },
    ];
  }

  const active = items.findIndex(({ look }) => look === "now" || look === "bad");
  return {
    width: breadth + 2 * MARGIN,
    height: 6 + depth * LEVEL + NODE_HEIGHT,
    marks: [...items.flatMap((_, cell) => (cell > 0 ? edge(cell) : [])), ...items.flatMap(node)],
    spots: items.slice(0, size).map((_, cell) => ({ name: `${cell}`, ...boxOf(cell) })),
    focus: boxOf(Math.max(0, active)),
  };
}

/** The same cells in a row, with the doubtful edges as arcs. */
function cells(items: readonly ArrayItem[], doubts: readonly number[], characters: number): Scene {
  const scene = array(items, { name: "heap", characters });
  const xOf = (cell: number) => {
    const box = scene.spots?.[cell];
    return box ? centreOf(box).x : 0;
  };
  const marks = doubts.map((cell): Mark => {
    const [from, to] = [xOf(parentOf(cell)), xOf(cell)];
    const path = `M${from} ${ARC}C${from} 0 ${to} 0 ${to} ${ARC}`;
    return { shape: "path", path, stroke: "now", strokeWidth: 1.5, dashed: true };
  });
  const outlines = (scene.spots ?? []).flatMap(({ name, ...box }): Mark[] =>
    items[Number(name)]?.look === "blank"
      ? [{ shape: "rect", ...box, radius: 6, stroke: "shade", dashed: true }]
      : [],
  );
  return compose([
    [
      { width: scene.width, height: ARC, marks },
      { x: 0, y: 0 },
    ],
    [
      { ...scene, marks: [...scene.marks, ...outlines], spots: [] },
      { x: 0, y: ARC },
    ],
  ]);
}

export function picture(now: Now<Input>, { culprits }: PictureContext): Scene {
  const { values, count } = now.input;
  const [heap, mover] = [now.variable("heap"), moverOf(now)];
  const hasPopped = now.calls("pop").length > 0;
  const items = values.map((waiting, cell): ArrayItem => {
    const slot = heap.at(cell);
    if (slot.kind === "unset") return { text: hasPopped ? "" : `${waiting}`, look: "blank" };
    const isRead = slot.justRead || slot.justWritten;
    const look: Look = cell === mover?.cell ? "now" : isRead ? "read" : "plain";
    return { text: slot.text, look: culprits.some((culprit) => culprit.is(slot)) ? "bad" : look };
  });
  const size = Math.min(heap.length, values.length);
  const doubts =
    mover && !mover.isAtRest ? rivalsOf(mover, size).map((rival) => Math.max(rival, mover.cell)) : [];
  const characters = Math.max(2, ...values.map((value) => `${value}`.length));

  const top = now.frame("pop")?.variable("top");
  const taken = (now.finished ? now.result : now.variable("taken")).items();
  const out = [
    ...taken.map(({ text }) => ({ text, look: "done" }) as const),
    ...(top && top.kind !== "unset" ? [{ text: top.text, look: "read" } as const] : []),
  ];
  const parts = [tree(items, size, doubts, characters), cells(items, doubts, characters)];
  if (count > 0) parts.push(row(out, { name: "taken", capacity: count, characters }));
  const table = [
    ["heap", ...heap.items().map(({ text }) => text)],
    ["taken", ...taken.map(({ text }) => text)],
  ];
  return { ...stacked(parts, 2), tables: [table] };
}
