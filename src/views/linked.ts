import { toward } from "../scene/arrow.ts";
import { centreOf } from "../scene/camera.ts";
import type { Box, Tone } from "../scene/scene.ts";
import type { Slot } from "../trace/slot.ts";
import { drawNode, NODE_HEIGHT, type Node } from "./branches.ts";
import type { Look } from "./cells.ts";
import { Sheet } from "./sheet.ts";

interface Link {
  readonly to: string | undefined;
  readonly look: Look;
  /** With `hasFields`, it lets the reader press the pointer. */
  readonly slot?: Slot;
}

export interface LinkedNode extends Node {
  /** Each goes to a node's id, or to nothing. One to a node that is not on show trails off. */
  readonly links: readonly Link[];
}

export interface LinkedStyle {
  /** A singly linked list as a textbook has it: in one row, with each node's pointer in a field under its value. */
  readonly hasFields?: boolean;
}

const [WIDTH, GAP, ROW, MARGIN] = [480, 34, 84, 22];
const ROOM = { tag: 17, above: 42, field: 20, below: 38 };
const TONES: Partial<Record<Look, Tone>> = { now: "now", read: "readInk", bad: "bad", blank: "shade" };

function withFields(nodes: readonly LinkedNode[], order: readonly string[], width: number): Sheet {
  const xOf = (id: string) => MARGIN + order.indexOf(id) * (width + GAP) + width / 2;
  const [top, foot] = [ROOM.above, ROOM.above + NODE_HEIGHT + ROOM.field];
  const sheet = new Sheet(Math.max(1, order.length) * (width + GAP) - GAP + 2 * MARGIN, foot + ROOM.below);
  const arrows = new Sheet();
  for (const { links, tag = "", ...node } of nodes) {
    const [x, [link]] = [xOf(node.id), links];
    const box = { x: x - width / 2, y: top, width, height: NODE_HEIGHT };
    const field = { ...box, y: top + NODE_HEIGHT, height: ROOM.field };
    const trim = { radius: 3, stroke: node.stroke ?? "ink", dashed: node.dashed ?? false } as const;
    const fill = link?.look === "now" ? "nowSoft" : "card";
    sheet.cell(`${node.id}:next`, field, { text: "", look: "plain", slot: link?.slot, fill, ...trim });
    drawNode(sheet, { ...trim, ...node }, box);
    if (link?.look === "now") sheet.focus ??= field;
    const [first, ...others] = tag.split(",");
    for (const [line, text] of [first, others.join(",")].entries())
      if (text) sheet.text(x, top - 11 - line * ROOM.tag, text, "nowInk", { size: 14, bold: true });
    if (!link) continue;
    const [from, tone] = [centreOf(field), TONES[link.look] ?? "muted"];
    if (link.to === undefined) {
      arrows.line(`M${x - 11} ${foot - 4}L${x + 11} ${field.y + 4}`, tone, 2);
      continue;
    }
    const to = xOf(link.to);
    const isBlocked = nodes.some(({ id }) => (xOf(id) - x) * (xOf(id) - to) < 0);
    arrows.dot(from, 3.5, tone);
    if (!nodes.some(({ id }) => id === link.to)) arrows.text(x, foot + 8, "…");
    else if (to === x) arrows.arrow(from, { x: x + width / 2 - 4, y: foot + 1 }, tone, -1.6);
    else if (isBlocked) arrows.arrow(from, { x: to, y: foot + 2 }, tone, 70 / (x - to));
    else arrows.arrow(from, { x: to + Math.sign(x - to) * (width / 2 + 1), y: centreOf(box).y }, tone);
  }
  sheet.marks.push(...arrows.marks);
  sheet.mustBeLegible = true;
  sheet.tables = nodes.length > 0 ? [[nodes.map(({ text }) => text)]] : [];
  return sheet;
}

/** Boxes and arrows. Nodes of one `width` keep their places in `order`, so that it is the arrows that are seen to change. */
export function linked(
  nodes: readonly LinkedNode[],
  order: readonly string[],
  width: number,
  style: LinkedStyle = {},
): Sheet {
  if (style.hasFields) return withFields(nodes, order, width);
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
