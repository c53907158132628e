import { arrow, toward } from "../scene/arrow.ts";
import type { Mark, Point, Scene, Tone } from "../scene/scene.ts";
import type { Slot } from "../trace/slot.ts";
import { LOOKS, type Look, placeOf } from "./cells.ts";
import { ticksBetween } from "./ticks.ts";

export interface PlanePoint extends Point {
  readonly label: string;
  readonly look: Look;
  readonly slot?: Slot | undefined;
  /** Puts its label on the side that faces away from this place, in larger type. By default it is up and right. */
  readonly labelAwayFrom?: Point;
}

export interface PlaneOptions {
  /** Points that the frame must hold. Pass the same at every step. */
  readonly bounds: readonly Point[];
  readonly points: readonly PlanePoint[];
  readonly lines?: readonly {
    readonly through: readonly Point[];
    readonly tone: Tone;
    readonly dashed?: boolean;
    readonly width?: number;
  }[];
  /** Filled polygons, under all else. Later ones cover earlier ones. */
  readonly areas?: readonly { readonly corners: readonly Point[]; readonly tone: Tone }[];
  /** Each stops short of its end, where a point may be. */
  readonly arrows?: readonly { readonly from: Point; readonly to: Point; readonly tone: Tone }[];
  /** Squared paper with numbered lines, so that whole coordinates can be read off. */
  readonly hasGrid?: boolean;
}

const SIDE = 300;
const MARGIN = { left: 40, other: 22 };
const RADIUS = 7;
const MOST = { gridLines: 50, numbers: 10 };

function labelMark({ x, y }: Point, text: string, awayFrom: Point | undefined): Mark {
  if (!awayFrom || Math.hypot(awayFrom.x - x, awayFrom.y - y) < 1e-6)
    return {
      shape: "text",
      x: x + RADIUS + 1,
      y: y - RADIUS - 3,
      text,
      size: 12,
      align: "left",
      stroke: "card",
    };
  return { shape: "text", ...toward({ x, y }, awayFrom, -RADIUS - 10), text, size: 15, bold: true };
}

/** Points and lines, at one scale on both axes, with y upwards. Its spots are named by the points' labels. */
export function plane(options: PlaneOptions): Scene {
  const { bounds, points, lines = [], areas = [], arrows = [], hasGrid } = options;
  const span = (axis: "x" | "y") =>
    [Math.min, Math.max].map((end) => end(...bounds.map((point) => point[axis]))) as [number, number];
  const [[left, right], [bottom, top]] = [span("x"), span("y")];
  const extent = Math.max(right - left, top - bottom) || 1;
  const scale = SIDE / extent;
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
  const pathOf = (through: readonly Point[]) =>
    `M${through
      .map(placed)
      .map(({ x, y }) => `${x} ${y}`)
      .join("L")}`;
  const numbered = (low: number, high: number) =>
    hasGrid ? ticksBetween(low, high, extent / MOST.numbers) : [low, high];
  const ruled = (low: number, high: number) =>
    hasGrid ? ticksBetween(low, high, extent / MOST.gridLines) : [];
  const grid = [
    ...ruled(left, right).map((x) => `M${placed({ x, y: top }).x} ${corner.y}V${opposite.y}`),
    ...ruled(bottom, top).map((y) => `M${corner.x} ${placed({ x: left, y }).y}H${opposite.x}`),
  ].join("");
  const marks: Mark[] = [
    // The outline hides the seam between two areas that meet.
    ...areas.map(
      ({ corners, tone }): Mark => ({
        shape: "path",
        path: `${pathOf(corners)}Z`,
        fill: tone,
        stroke: tone,
        strokeWidth: 0.75,
      }),
    ),
    ...(grid ? [{ shape: "path", path: grid, stroke: "shade", strokeWidth: 0.5 } as const] : []),
    { shape: "rect", ...corner, width: opposite.x - corner.x, height: opposite.y - corner.y, stroke: "line" },
    ...numbered(bottom, top)
      .reverse()
      .map((y) => tick(y, corner.x - 10, placed({ x: left, y }).y, "right")),
    ...numbered(left, right).map((x) => tick(x, placed({ x, y: top }).x, opposite.y + 16, "centre")),
    ...lines.map(
      ({ through, tone, dashed, width = 2.5 }): Mark => ({
        shape: "path",
        path: pathOf(through),
        stroke: tone,
        strokeWidth: width,
        ...(dashed && { dashed }),
      }),
    ),
    ...arrows.flatMap(({ from, to, tone }) => {
      const [start, end] = [placed(from), placed(to)];
      const hasRoom = Math.hypot(end.x - start.x, end.y - start.y) > RADIUS;
      return hasRoom ? arrow(start, toward(end, start, RADIUS), tone) : [];
    }),
    ...dots.flatMap(({ x, y, label, look, slot, labelAwayFrom }): Mark[] => [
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
      labelMark({ x, y }, label, labelAwayFrom && placed(labelAwayFrom)),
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
