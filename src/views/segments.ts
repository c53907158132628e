import { type Mark, type Scene, textWidth } from "../scene/scene.ts";
import { type Cell, cellMarks } from "./cells.ts";

export interface SegmentsOptions {
  /** The node at the top. */
  readonly top: number;
  readonly childrenOf: (node: number) => readonly number[];
  /** The first and the last place that it covers. */
  readonly rangeOf: (node: number) => readonly [number, number] | undefined;
  readonly node: (node: number) => Cell;
  /** Of the longest value. */
  readonly characters: number;
}

const FONT = 15;
const HEIGHT = { range: 15, cell: 30, level: 52 };
const GAP = 4;

/** A segment tree: each node is a bar over its leaves, under its range. Its spots are named by their numbers. */
export function segments({ top, childrenOf, rangeOf, node: cellOf, characters }: SegmentsOptions): Scene {
  const pitch = Math.max(40, characters * textWidth("0", FONT) + 14);
  const placed: { node: number; depth: number; first: number; end: number }[] = [];
  const place = (node: number, depth: number, first: number): number => {
    const children = childrenOf(node);
    const end =
      children.reduce((at, child) => place(child, depth + 1, at), first) + Number(children.length === 0);
    placed.push({ node, depth, first, end });
    return end;
  };
  const leaves = place(top, 0, 0);
  const nodes = placed.map(({ node, depth, first, end }) => {
    const box = {
      x: first * pitch,
      y: depth * HEIGHT.level + HEIGHT.range,
      width: (end - first) * pitch - GAP,
      height: HEIGHT.cell,
    };
    const [low, high] = rangeOf(node) ?? [];
    return { ...cellOf(node), node, depth, box, range: low === high ? `${low ?? ""}` : `${low}..${high}` };
  });
  const marks = nodes.flatMap(({ node, box, range, text, look, slot }): Mark[] => [
    {
      shape: "text",
      x: box.x + box.width / 2,
      y: box.y - 7,
      text: range,
      size: Math.min(12, box.width / textWidth(range, 1)),
      fill: "muted",
    },
    ...cellMarks(`${node}`, box, text, look, FONT, slot),
  ]);
  const levels = Math.max(...nodes.map(({ depth }) => depth)) + 1;
  const rowAt = (level: number) =>
    nodes.flatMap(({ depth, range, text }) => (depth === level ? `${range}: ${text}` : []));
  return {
    width: leaves * pitch,
    height: levels * HEIGHT.level,
    marks,
    spots: nodes.map(({ node, box }) => ({ name: `${node}`, ...box })),
    focus: (nodes.find(({ look }) => look === "now") ?? nodes.find(({ look }) => look === "read"))?.box,
    mustBeLegible: true,
    tables: [Array.from({ length: levels }, (_, level) => rowAt(level))],
  };
}
