import { type Point, type Tone, textWidth } from "../scene/scene.ts";
import { Sheet } from "./sheet.ts";
import { ticksBetween } from "./ticks.ts";

export interface Series {
  /** Written at its last point. */
  readonly name: string;
  readonly points: readonly Point[];
  readonly tone: Tone;
  readonly dashed?: boolean;
}

export interface PlotOptions {
  /** The largest x and y of the whole run. Both axes start at 0, and a point beyond them is left out. */
  readonly most: Point;
  /** The name of x. */
  readonly across: string;
}

const [WIDTH, HEIGHT, TOP, FOOT, FONT] = [300, 190, 12, 24, 13];

/** Counts against a size, as lines. Pass every series at every step, even with no points. */
export function plot(series: readonly Series[], { most, across }: PlotOptions): Sheet {
  const left = textWidth(`${Math.ceil(most.y)}`, FONT) + 10;
  const right =
    Math.max(...[across, ...series.map(({ name }) => name)].map((name) => textWidth(name, FONT))) + 14;
  const placed = ({ x, y }: Point) => ({
    x: left + (x / (most.x || 1)) * WIDTH,
    y: TOP + (1 - y / (most.y || 1)) * HEIGHT,
  });
  const sheet = new Sheet(left + WIDTH + right, TOP + HEIGHT + FOOT);
  const small = { size: FONT };
  for (const y of ticksBetween(0, most.y, most.y / 5)) {
    const at = placed({ x: 0, y });
    sheet.line(`M${left} ${at.y}h${WIDTH}`, y === 0 ? "muted" : "line");
    sheet.text(left - 6, at.y, y, "muted", { ...small, align: "right" });
  }
  for (const x of ticksBetween(0, most.x, most.x / 6))
    sheet.text(placed({ x, y: 0 }).x, TOP + HEIGHT + 13, x, "muted", small);
  sheet.text(sheet.width, TOP + HEIGHT + 13, across, "ink", { ...small, align: "right" });
  const lines = series.map((each) => ({
    ...each,
    through: each.points.filter(({ x, y }) => x <= most.x && y <= most.y).map(placed),
  }));
  let ceiling = TOP + HEIGHT + FONT;
  // From the lowest end up, so that names that would touch can step apart.
  for (const { name, through, tone, dashed } of lines.sort(
    (a, b) => (b.through.at(-1)?.y ?? 0) - (a.through.at(-1)?.y ?? 0),
  )) {
    const end = through.at(-1);
    if (!end) continue;
    sheet.line(through, tone, 2.5, dashed);
    sheet.dot(end, 4, tone, { id: name });
    ceiling = Math.min(end.y, ceiling - FONT - 2);
    sheet.text(end.x + 8, ceiling, name, tone, { ...small, align: "left", bold: true });
  }
  const xs = [...new Set(series.flatMap(({ points }) => points.map(({ x }) => x)))].sort((a, b) => a - b);
  const rowOf = ({ name, points }: Series) => [
    name,
    ...xs.map((x) => `${points.find((point) => point.x === x)?.y ?? ""}`),
  ];
  sheet.tables = [[[across, ...xs.map(String)], ...series.map(rowOf)]];
  return sheet;
}
