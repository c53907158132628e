import { hierarchy, tree } from "d3-hierarchy";
import { type Box, type Mark, type Scene, textWidth } from "../scene/scene.ts";
import { type Cell, cellMarks, type Look } from "./cells.ts";

/** A node of a tree. A gap among its children keeps a lone child to its own side. */
export interface Branch extends Cell {
  readonly id: string;
  /** A second value, beside it. */
  readonly note?: string;
  /** The variables that point at it. */
  readonly tag?: string;
  /** Of the edge from its parent. */
  readonly edge?: { readonly text: string; readonly look: Look };
  readonly children: readonly (Branch | undefined)[];
}

const FONT = 15;
const HEIGHT = 32;
const LEVEL = 62;
/** For a tag above the roots, and beside the outermost nodes. */
const MARGIN = { x: 22, y: 18 };

export const nodeWidth = (characters: number): number =>
  Math.max(HEIGHT + 2, characters * textWidth("0", FONT) + 14);

export function nodeMarks({ id, text, look, tag, note, slot }: Omit<Branch, "children">, box: Box): Mark[] {
  const [shape, label] = cellMarks(id, box, text, look, FONT, slot) as [Mark, Mark];
  const outlined = { stroke: "ink", strokeWidth: 1.25, ...shape, radius: HEIGHT / 2 } as Mark;
  const place = { x: box.x + box.width / 2, y: box.y - 9 };
  return [
    outlined,
    label,
    ...(note
      ? [
          {
            shape: "text",
            x: place.x,
            y: box.y + HEIGHT + 9,
            text: note,
            size: 13,
            fill: "readInk",
            stroke: "card",
          } as const,
        ]
      : []),
    ...(tag
      ? [
          {
            shape: "text",
            ...place,
            text: tag,
            size: 13,
            fill: "nowInk",
            stroke: "card",
            bold: true,
          } as const,
        ]
      : []),
  ];
}

/** Trees side by side, with nodes of one `width`. */
export function forest(roots: readonly Branch[], width: number): Scene {
  const top = hierarchy<Branch | undefined>(
    { id: "", text: "", look: "blank", children: roots },
    (branch) => branch?.children as Branch[],
  );
  const placed = tree<Branch | undefined>()
    .nodeSize([width + 10, LEVEL])
    .separation((a, b) => (a.data && b.data ? 1 : 0.8))(top);
  const nodes = placed.descendants().filter(({ data, depth }) => data && depth > 0);
  const left = Math.min(0, ...nodes.map(({ x }) => x));
  const boxOf = ({ x, y }: { x: number; y: number }): Box => ({
    x: MARGIN.x + x - left,
    y: MARGIN.y + y - LEVEL,
    width,
    height: HEIGHT,
  });
  const edges = nodes.flatMap((node): Mark[] => {
    if (node.depth < 2 || !node.parent) return [];
    const [from, to] = [boxOf(node.parent), boxOf(node)];
    const { text = "", look = "plain" } = node.data?.edge ?? {};
    const stroke = look === "now" ? "now" : look === "read" ? "readInk" : "muted";
    const path = `M${from.x + width / 2} ${from.y + HEIGHT / 2}L${to.x + width / 2} ${to.y + HEIGHT / 2}`;
    const middle = { x: (from.x + to.x + width) / 2, y: (from.y + to.y + HEIGHT) / 2 };
    const label = text ? [{ shape: "text", ...middle, text, size: 14, stroke: "card" } as const] : [];
    return [{ shape: "path", path, stroke, strokeWidth: stroke === "muted" ? 1.5 : 3.5 }, ...label];
  });
  const boxes = nodes.map(boxOf);
  const rows = (branch: Branch | undefined, depth: number): string[][] =>
    branch
      ? [
          [...Array(depth).fill(""), branch.text],
          ...branch.children.flatMap((child) => rows(child, depth + 1)),
        ]
      : [];
  return {
    width: Math.max(width, ...boxes.map(({ x }) => x + width)) + MARGIN.x,
    height:
      Math.max(HEIGHT, ...boxes.map(({ y }) => y + HEIGHT)) + (nodes.some(({ data }) => data?.note) ? 18 : 2),
    marks: [...edges, ...nodes.flatMap((node) => nodeMarks(node.data as Branch, boxOf(node)))],
    focus: boxes[nodes.findIndex(({ data }) => data?.look === "now")],
    tables: roots.length > 0 ? [roots.flatMap((root) => rows(root, 0))] : [],
  };
}
