import { type Mark, type Point, rounded, type Tone } from "./scene.ts";

const HEAD = 8;

const at = ({ x, y }: Point) => `${rounded(x)} ${rounded(y)}`;

/** `bend` is how far it bows to its left, as a share of its length. */
export function arrow(from: Point, to: Point, tone: Tone, bend = 0): Mark[] {
  const control = {
    x: (from.x + to.x) / 2 + (to.y - from.y) * bend,
    y: (from.y + to.y) / 2 - (to.x - from.x) * bend,
  };
  const angle = Math.atan2(to.y - control.y, to.x - control.x);
  const behind = (turn: number, length: number) => ({
    x: to.x - length * Math.cos(angle + turn),
    y: to.y - length * Math.sin(angle + turn),
  });
  return [
    {
      shape: "path",
      path: `M${at(from)}Q${at(control)} ${at(behind(0, HEAD / 2))}`,
      stroke: tone,
      strokeWidth: 2,
    },
    { shape: "path", path: `M${at(to)}L${at(behind(0.5, HEAD))}L${at(behind(-0.5, HEAD))}Z`, fill: tone },
  ];
}
