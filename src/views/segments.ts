import { centreOf } from "../scene/camera.ts";
import { textWidth } from "../scene/scene.ts";
import { GAP, pitchFor } from "./array.ts";
import { type Cell, LOOKS } from "./cells.ts";
import { Sheet } from "./sheet.ts";

export interface Segment extends Cell {
  /** Small texts in its top corners, such as its number and a pending tag. */
  readonly left?: string;
  readonly right?: string;
  /** Lights the stem from its parent. */
  readonly isOpen?: boolean;
}

export interface SegmentsOptions {
  /** The node at the top. */
  readonly top: number;
  readonly childrenOf: (node: number) => readonly number[];
  /** The first and the last place that it covers, to write above it. Without this, stems join the nodes. */
  readonly rangeOf?: (node: number) => readonly [number, number] | undefined;
  readonly node: (node: number) => Segment;
  /** Of the longest value. An `array` with as many lines up under the leaves. */
  readonly characters: number;
}

const LEVEL = 50;
const HEIGHT = 34;
const INDENT = 4;

/** A segment tree: each node is a bar over its leaves. Its boxes, and by default its spots, go by their numbers. */
export function segments({ top, childrenOf, rangeOf, node: cellOf, characters }: SegmentsOptions): Sheet {
  const pitch = pitchFor(characters);
  const placed: { node: number; depth: number; first: number; end: number; isLeaf: boolean }[] = [];
  const place = (node: number, depth: number, first: number): number => {
    const children = childrenOf(node);
    const isLeaf = children.length === 0;
    const end = children.reduce((at, child) => place(child, depth + 1, at), first) + Number(isLeaf);
    placed.push({ node, depth, first, end, isLeaf });
    return end;
  };
  const leaves = place(top, 0, 0);
  const levels = Math.max(...placed.map(({ depth }) => depth)) + 1;
  const sheet = new Sheet(leaves * pitch + 2 * INDENT, levels * LEVEL + (rangeOf ? 0 : INDENT));
  const rows: string[][] = Array.from({ length: levels }, () => []);
  for (const { node, depth, first, end, isLeaf } of placed) {
    const [cell, y] = [cellOf(node), depth * LEVEL + (rangeOf ? LEVEL - HEIGHT - 1 : INDENT)];
    const box = { x: INDENT + first * pitch + 1, y, width: (end - first) * pitch - GAP - 2, height: HEIGHT };
    const [{ x }, [low, high] = []] = [centreOf(box), rangeOf?.(node)];
    const range = low === high ? `${low ?? ""}` : `${low}..${high}`;
    if (rangeOf)
      sheet.text(x, y - 7, range, "muted", { size: Math.min(12, box.width / textWidth(range, 1)) });
    else if (depth > 0)
      sheet.line(`M${x} ${y}v${HEIGHT - LEVEL}`, cell.isOpen ? "now" : "muted", cell.isOpen ? 3 : 1.25);
    if (!rangeOf && isLeaf) sheet.line(`M${x} ${y + HEIGHT}V${sheet.height}`, "muted", 1, true);
    sheet.cell(node, box, { name: `${node}`, ...cell });
    const ink = cell.look === "plain" ? "muted" : LOOKS[cell.look].ink;
    if (cell.left) sheet.text(box.x + 3, y + 7, cell.left, ink, { size: 10, align: "left" });
    if (cell.right)
      sheet.text(box.x + box.width - 3, y + 8, cell.right, ink, { size: 13, align: "right", bold: true });
    rows[depth]?.push(`${range || node}: ${cell.text}`);
  }
  const read = placed.find(({ node }) => cellOf(node).look === "read");
  sheet.focus ??= read && sheet.boxOf(read.node);
  sheet.mustBeLegible = true;
  sheet.tables = [rows];
  return sheet;
}
