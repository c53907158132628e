import { type Point, type Tone, textWidth } from "../scene/scene.ts";
import { Sheet } from "./sheet.ts";
import { ticksBetween } from "./ticks.ts";

export interface Series {
  /** Written at its last point. */
  readonly name: string;
  readonly points: readonly Point[];
  readonly tone: Tone;
  /** A thin line with no dot at its end, for a bound to compare with. */
  readonly dashed?: boolean;
  /** Puts a dot on every point, for a count that is known only at some sizes. */
  readonly marked?: boolean;
}

export interface PlotOptions {
  /** The largest x and y of the whole run. Both axes start at 0, and a point beyond them is left out. */
  readonly most: Point;
  /** The name of x. */
  readonly across: string;
  /** From 0 to the largest y. */
  readonly height?: number;
}

const [WIDTH, HEIGHT, TOP, FOOT, FONT] = [300, 190, 12, 24, 14];

/** Heights for names, given from the lowest up, so that none touches another or leaves the top. */
function steppedApart(wanted: readonly number[]): number[] {
  let ceiling = Number.POSITIVE_INFINITY;
  return wanted.map((y, at) => {
    ceiling = Math.min(y, ceiling - FONT - 2);
    return Math.max(ceiling, TOP + (wanted.length - 1 - at) * (FONT + 2));
  });
}

/** Counts against a size, as lines. Pass every series at every step, even with no points. */
export function plot(series: readonly Series[], { most, across, height = HEIGHT }: PlotOptions): Sheet {
  const left = textWidth(`${Math.ceil(most.y)}`, FONT) + 10;
  const right =
    Math.max(...[across, ...series.map(({ name }) => name)].map((name) => textWidth(name, FONT))) + 22;
  const placed = ({ x, y }: Point) => ({
    x: left + (x / (most.x || 1)) * WIDTH,
    y: TOP + (1 - y / (most.y || 1)) * height,
  });
  const sheet = new Sheet(left + WIDTH + right, TOP + height + FOOT);
  const small = { size: FONT };
  for (const y of ticksBetween(0, most.y, (most.y * 2 * FONT) / height)) {
    const at = placed({ x: 0, y });
    sheet.line(`M${left} ${at.y}h${WIDTH}`, y === 0 ? "muted" : "line");
    sheet.text(left - 6, at.y, y, "muted", { ...small, align: "right" });
  }
  for (const x of ticksBetween(0, most.x, most.x / 6))
    sheet.text(placed({ x, y: 0 }).x, TOP + height + 15, x, "muted", small);
  sheet.text(left + WIDTH + 20, TOP + height + 15, across, "ink", { ...small, align: "left" });
  const isWithin = ({ x, y }: Point) => x >= 0 && x <= most.x && y >= 0 && y <= most.y;
  const ends: (Series & Point)[] = [];
  for (const each of series) {
    const { name, points, tone, dashed, marked } = each;
    const through = points.filter(isWithin).map(placed);
    const end = through.at(-1);
    if (!end) continue;
    sheet.line(through, tone, dashed ? 1.5 : 2.5, dashed);
    for (const point of marked ? through.slice(0, -1) : []) sheet.dot(point, 3, tone);
    if (!dashed) sheet.dot(end, 4, tone, { id: name });
    ends.push({ ...each, ...end });
  }
  ends.sort((a, b) => b.y - a.y);
  const heights = steppedApart(ends.map(({ y }) => y));
  const label = { ...small, align: "left", stroke: "card" } as const;
  for (const [at, { x, name, tone, dashed }] of ends.entries())
    sheet.text(x + 12, heights[at] as number, name, tone, { ...label, bold: !dashed });
  const xs = [...new Set(series.flatMap(({ points }) => points.map(({ x }) => x)))].sort((a, b) => a - b);
  const rowOf = ({ name, points }: Series) => [
    name,
    ...xs.map((x) => `${points.find((point) => point.x === x)?.y ?? ""}`),
  ];
  sheet.tables = [[[across, ...xs.map(String)], ...series.map(rowOf)]];
  return sheet;
}
