import type { Mark, Point, Scene, Tone } from "../scene/scene.ts";
import type { Slot } from "../trace/slot.ts";
import { LOOKS, type Look, placeOf } from "./cells.ts";

export interface PlanePoint extends Point {
  readonly label: string;
  readonly look: Look;
  readonly slot?: Slot | undefined;
}

export interface PlaneOptions {
  /** Points that the frame must hold. Pass the same at every step. */
  readonly bounds: readonly Point[];
  readonly points: readonly PlanePoint[];
  readonly lines?: readonly {
    readonly through: readonly Point[];
    readonly tone: Tone;
    readonly dashed?: boolean;
  }[];
}

const SIDE = 300;
const MARGIN = { left: 40, other: 22 };
const RADIUS = 7;

/** Points and lines, at one scale on both axes, with y upwards. Its spots are named by the points' labels. */
export function plane({ bounds, points, lines = [] }: PlaneOptions): Scene {
  const span = (axis: "x" | "y") =>
    [Math.min, Math.max].map((end) => end(...bounds.map((point) => point[axis]))) as [number, number];
  const [[left, right], [bottom, top]] = [span("x"), span("y")];
  const scale = SIDE / (Math.max(right - left, top - bottom) || 1);
  const placed = ({ x, y }: Point) => ({
    x: MARGIN.left + (x - left) * scale,
    y: MARGIN.other + (top - y) * scale,
  });
  const [corner, opposite] = [placed({ x: left, y: top }), placed({ x: right, y: bottom })];
  const tick = (value: number, x: number, y: number, align: "right" | "centre"): Mark => ({
    shape: "text",
    x,
    y,
    text: `${Number(value.toPrecision(4))}`,
    size: 11,
    fill: "muted",
    align,
  });
  const dots = points.map((point) => ({ ...point, ...placed(point) }));
  const marks: Mark[] = [
    { shape: "rect", ...corner, width: opposite.x - corner.x, height: opposite.y - corner.y, stroke: "line" },
    tick(top, corner.x - 10, corner.y, "right"),
    tick(bottom, corner.x - 10, opposite.y, "right"),
    tick(left, corner.x, opposite.y + 16, "centre"),
    tick(right, opposite.x, opposite.y + 16, "centre"),
    ...lines.map(
      ({ through, tone, dashed }): Mark => ({
        shape: "path",
        path: `M${through
          .map(placed)
          .map(({ x, y }) => `${x} ${y}`)
          .join("L")}`,
        stroke: tone,
        strokeWidth: 2.5,
        ...(dashed && { dashed }),
      }),
    ),
    ...dots.flatMap(({ x, y, label, look, slot }): Mark[] => [
      {
        shape: "circle",
        id: label,
        x,
        y,
        radius: RADIUS,
        fill: LOOKS[look].fill,
        stroke: LOOKS[look].stroke ?? "ink",
        strokeWidth: 1.5,
        ...placeOf(slot),
      },
      {
        shape: "text",
        x: x + RADIUS + 1,
        y: y - RADIUS - 3,
        text: label,
        size: 12,
        align: "left",
        stroke: "card",
      },
    ]),
  ];
  return {
    width: opposite.x + MARGIN.other + 6,
    height: opposite.y + MARGIN.other + 4,
    marks,
    spots: dots.map(({ x, y, label }) => ({ name: label, x: x - 14, y: y - 14, width: 28, height: 28 })),
    tables: points.length > 0 ? [points.map(({ label, x, y }) => [`${label}:`, `${x}`, `${y}`])] : [],
  };
}
