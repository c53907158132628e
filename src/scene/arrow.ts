import { type Mark, type Point, pathPoint, type Tone } from "./scene.ts";

const HEAD = 8;

/** The point that is `distance` along the way from one to another. */
export function toward(from: Point, to: Point, distance: number): Point {
  const share = distance / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function arrowHead(from: Point, to: Point, tone: Tone, length = HEAD): Mark {
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const behind = (turn: number) => ({
    x: to.x - length * Math.cos(angle + turn),
    y: to.y - length * Math.sin(angle + turn),
  });
  return {
    shape: "path",
    path: `M${pathPoint(to)}L${pathPoint(behind(0.5))}L${pathPoint(behind(-0.5))}Z`,
    fill: tone,
  };
}

/** `bend` is how far it bows to its left, as a share of its length. */
export function arrow(from: Point, to: Point, tone: Tone, bend = 0): Mark[] {
  const control = {
    x: (from.x + to.x) / 2 + (to.y - from.y) * bend,
    y: (from.y + to.y) / 2 - (to.x - from.x) * bend,
  };
  const path = `M${pathPoint(from)}Q${pathPoint(control)} ${pathPoint(toward(to, control, HEAD / 2))}`;
  return [{ shape: "path", path, stroke: tone, strokeWidth: 2 }, arrowHead(control, to, tone)];
}
