// Draws trees whose nodes are already placed.
import { toward } from "../scene/arrow.ts";
import { centreOf } from "../scene/camera.ts";
import { type Box, type Mark, rounded, type Tone, textWidth } from "../scene/scene.ts";
import { type Cell, cellMarks, type Look } from "./cells.ts";
import type { Sheet } from "./sheet.ts";

export interface Node extends Cell {
  readonly id: string;
  /** A second value, under it. */
  readonly note?: string | undefined;
  /** The variables that point at it. */
  readonly tag?: string | undefined;
}

export interface Twig {
  readonly look: Look;
  readonly text?: string;
  readonly dashed?: boolean;
  /** Of its text. */
  readonly size?: number;
}

/** A node of a tree. A gap among its children keeps a lone child to its own side. */
export interface Branch extends Node {
  /** From its parent. */
  readonly edge?: Twig;
  readonly children: readonly (Branch | undefined)[];
  /** Its index, on the side that its edge leaves free. */
  readonly corner?: string;
  /** Puts the index under it instead, for a leaf with no room at its sides. */
  readonly isCornerBelow?: boolean;
  /** `nothing` only keeps its room, for a node that the run has yet to make; `edge` is for a crowded tree. */
  readonly shows?: "nothing" | "edge" | "dot" | "all";
}

export interface PlacedBranch {
  readonly branch: Branch;
  readonly box: Box;
  readonly parent?: Box | undefined;
}

export const NODE_HEIGHT = 32;
const FONT = 15;

/** In the order of drawing. */
const STROKES: Record<Look, readonly [Tone, number, Tone]> = {
  blank: ["shade", 1, "muted"],
  done: ["muted", 1.5, "muted"],
  plain: ["muted", 1.5, "ink"],
  read: ["readInk", 3.5, "readInk"],
  now: ["now", 3, "nowInk"],
  bad: ["bad", 4, "bad"],
};

export const nodeWidth = (characters: number): number =>
  Math.max(NODE_HEIGHT + 2, characters * textWidth("0", FONT) + 14);

export function nodeMarks(node: Node, box: Box): Mark[] {
  const { id, text, look, tag, note } = node;
  const stroke = look === "read" ? "readInk" : "ink";
  const marks = cellMarks(id, box, text, look, FONT, { stroke, radius: box.height / 2, ...node });
  const label = { shape: "text", x: centreOf(box).x, size: 14, stroke: "card", bold: true } as const;
  if (note) marks.push({ ...label, y: box.y + box.height + 11, text: note });
  if (tag) marks.push({ ...label, y: box.y - 9, text: tag, fill: "nowInk" });
  return marks;
}

export function drawNode(sheet: Sheet, node: Node, box: Box): void {
  sheet.place(node.id, box, node);
  sheet.marks.push(...nodeMarks(node, box));
}

/** Edges that look alike share one path, since a tree may have thousands. None is drawn wider than `thickest` unless it is lit. */
function drawEdges(sheet: Sheet, placed: readonly PlacedBranch[], thickest: number): void {
  const paths = new Map<string, string>();
  const at = (box: Box) => Object.values(centreOf(box)).map(rounded).join(" ");
  for (const { branch, box, parent } of placed) {
    const { look = "plain", dashed = look === "blank" } = branch.edge ?? {};
    if (parent) paths.set(look + dashed, `${paths.get(look + dashed) ?? ""}M${at(parent)}L${at(box)}`);
  }
  for (const [look, [stroke, width]] of Object.entries(STROKES))
    for (const dashed of [false, true]) {
      const most = dashed ? 2 : width;
      sheet.line(
        paths.get(look + dashed) ?? "",
        stroke,
        Math.min(width, width < 2 ? thickest : most),
        dashed,
      );
    }
}

export interface BranchStyle {
  /** Each edge is an arrow from the child up to its parent. */
  readonly pointsUp?: boolean;
  readonly thickest?: number;
}

export function drawBranches(sheet: Sheet, all: readonly PlacedBranch[], style: BranchStyle = {}): void {
  const placed = all.filter(({ branch }) => branch.shows !== "nothing");
  if (!style.pointsUp) drawEdges(sheet, placed, style.thickest ?? 2);
  for (const { branch, box, parent } of placed) {
    const [from, to] = [centreOf(box), centreOf(parent ?? box)];
    const { text, look = "plain", size = 14 } = branch.edge ?? {};
    const [stroke, , ink] = STROKES[look];
    if (parent && style.pointsUp) sheet.arrow(from, toward(to, from, box.height / 2 + 2), stroke);
    const label = { size, stroke: "card", bold: look === "now" } as const;
    if (parent && text) sheet.text((from.x + to.x) / 2, (from.y + to.y) / 2, text, ink, label);
  }
  for (const { branch, box, parent } of placed) {
    const { shows = "all", corner, look } = branch;
    if (shows === "all") drawNode(sheet, branch, box);
    else sheet.place(branch.id, box, { look: "plain" });
    const [stroke] = STROKES[look];
    const ghost = look === "blank" ? { stroke, dashed: true } : {};
    if (shows === "dot")
      sheet.dot(centreOf(box), look === "blank" ? 7 : 4.5, look === "blank" ? "card" : stroke, ghost);
    const isLeft = parent !== undefined && box.x < parent.x;
    const [x, align] = isLeft ? ([box.x + 1, "right"] as const) : ([box.x + box.width - 1, "left"] as const);
    if (corner && branch.isCornerBelow)
      sheet.text(centreOf(box).x, box.y + box.height + 9, corner, "muted", { size: 12 });
    else if (corner) sheet.text(x, box.y + 2, corner, "muted", { size: 12, align });
  }
}

/** For a terminal: each node on a line, indented by its depth. */
export const outlineOf = (branch: Branch | undefined, depth = 0): string[][] =>
  branch
    ? [
        [...Array(depth).fill(""), branch.text],
        ...branch.children.flatMap((child) => outlineOf(child, depth + 1)),
      ]
    : [];
