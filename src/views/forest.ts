import { hierarchy, tree } from "d3-hierarchy";
import type { Box, Point } from "../scene/scene.ts";
import { type Branch, drawBranches, NODE_HEIGHT, outlineOf } from "./branches.ts";
import { Sheet } from "./sheet.ts";

const LEVEL = 62;
/** For a tag above the roots, and beside the outermost nodes. */
const MARGIN = { x: 22, y: 18 };

/** Trees side by side, as close as they fit, with nodes of one `width`. Its size follows its contents. */
export function forest(roots: readonly Branch[], width: number): Sheet {
  const top = hierarchy<Branch | undefined>(
    { id: "", text: "", look: "blank", children: roots },
    (branch) => branch?.children as Branch[],
  );
  const laidOut = tree<Branch | undefined>()
    .nodeSize([width + 10, LEVEL])
    .separation((a, b) => (a.data && b.data ? 1 : 0.8))(top);
  const nodes = laidOut.descendants().filter(({ data, depth }) => data && depth > 0);
  const left = Math.min(0, ...nodes.map(({ x }) => x));
  const boxOf = ({ x, y }: Point): Box => ({
    x: MARGIN.x + x - left,
    y: MARGIN.y + y - LEVEL,
    width,
    height: NODE_HEIGHT,
  });
  const placed = nodes.map((node) => ({
    branch: node.data as Branch,
    box: boxOf(node),
    parent: node.depth > 1 && node.parent ? boxOf(node.parent) : undefined,
  }));
  const below = placed.some(({ branch }) => branch.note) ? 20 : 2;
  const sheet = new Sheet(
    Math.max(width, ...placed.map(({ box }) => box.x + width)) + MARGIN.x,
    Math.max(NODE_HEIGHT, ...placed.map(({ box }) => box.y + NODE_HEIGHT)) + below,
  );
  drawBranches(sheet, placed);
  sheet.tables = roots.length > 0 ? [roots.flatMap((root) => outlineOf(root))] : [];
  return sheet;
}
