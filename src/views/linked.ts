import { toward } from "../scene/arrow.ts";
import { centreOf } from "../scene/camera.ts";
import type { Box } from "../scene/scene.ts";
import { drawNode, NODE_HEIGHT, type Node } from "./branches.ts";
import type { Look } from "./cells.ts";
import { Sheet } from "./sheet.ts";

export interface LinkedNode extends Node {
  /** Each goes to a node's id, or to nothing. One to a node that is not on show trails off. */
  readonly links: readonly { readonly to: string | undefined; readonly look: Look }[];
}

const [WIDTH, GAP, ROW, MARGIN] = [480, 34, 84, 22];

/** Boxes and arrows. Nodes of one `width` keep their places in `order`, so that it is the arrows that are seen to change. */
export function linked(nodes: readonly LinkedNode[], order: readonly string[], width: number): Sheet {
  const columns = Math.max(2, Math.floor(WIDTH / (width + GAP)));
  const boxOf = (id: string): Box => {
    const at = order.indexOf(id);
    const row = Math.floor(at / columns);
    // Rows run to and fro, so that no arrow has to cross one.
    const column = row % 2 === 0 ? at % columns : columns - 1 - (at % columns);
    return { x: MARGIN + column * (width + GAP), y: MARGIN + row * ROW, width, height: NODE_HEIGHT };
  };
  const sheet = new Sheet(
    Math.min(columns, Math.max(1, order.length)) * (width + GAP) - GAP + 2 * MARGIN,
    Math.max(1, Math.ceil(order.length / columns)) * ROW,
  );
  for (const { id, links } of nodes)
    for (const [at, { to: target, look }] of links.entries()) {
      const [from, tone] = [
        centreOf(boxOf(id)),
        look === "now" ? "now" : look === "read" ? "readInk" : "muted",
      ] as const;
      const foot = { x: from.x, y: from.y + NODE_HEIGHT / 2 };
      const to = centreOf(boxOf(target ?? id));
      const clear = from.y === to.y ? width / 2 + 1 : NODE_HEIGHT / 2 + 6;
      if (target === undefined) sheet.line(at === 0 ? `M${foot.x} ${foot.y}v9m-6 0h12` : "", tone, 2);
      else if (target === id) sheet.arrow({ ...foot, x: foot.x - 9 }, { ...foot, x: foot.x + 9 }, tone, -1.6);
      else if (!nodes.some((node) => node.id === target)) sheet.text(foot.x, foot.y + 8, "…");
      else if (from.y === to.y && Math.abs(to.x - from.x) > width + GAP + 1)
        sheet.arrow(foot, { x: to.x, y: foot.y + 1 }, tone, 50 / (from.x - to.x));
      else sheet.arrow(toward(from, to, clear), toward(to, from, clear), tone, links.length > 1 ? 0.3 : 0);
    }
  for (const node of nodes) drawNode(sheet, node, boxOf(node.id));
  sheet.tables = nodes.length > 0 ? [[nodes.map(({ text }) => text)]] : [];
  return sheet;
}
