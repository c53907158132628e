import { type Box, type Paint, type Tone, textWidth } from "../scene/scene.ts";
import type { Look } from "./cells.ts";
import { Sheet } from "./sheet.ts";
import { ticksBetween } from "./ticks.ts";

export interface Interval {
  readonly start: number;
  readonly end: number;
}

export interface TimelineRow extends Interval {
  readonly id: string;
  /** Written before its bar, and struck out if it is `blank`. */
  readonly label: string;
  readonly name: string;
  readonly look: Look;
}

const [WIDTH, AXIS, ROW, BAR, FONT, COLUMNS] = [470, 22, 28, 18, 15, 48];

const PAINTS: Record<Look, Paint & { readonly ink: Tone; readonly sign: string }> = {
  plain: { fill: "cell", stroke: "muted", ink: "ink", sign: "" },
  read: { fill: "read", stroke: "readInk", strokeWidth: 2.5, ink: "readInk", sign: "?" },
  now: { fill: "nowFill", stroke: "nowFill", ink: "nowInk", sign: "+" },
  done: { fill: "muted", stroke: "muted", ink: "ink", sign: "+" },
  blank: { fill: "card", stroke: "muted", dashed: true, ink: "muted", sign: "x" },
  bad: { fill: "bad", stroke: "ink", strokeWidth: 2.5, ink: "bad", sign: "!" },
};

/** Intervals as bars along an axis, a row each. `bar` draws one more at a height; `upright` is the path of a line across them. */
export function timeline(rows: readonly TimelineRow[]) {
  const times = rows.length > 0 ? rows.flatMap(({ start, end }) => [start, end]) : [0, 10];
  const [first, last] = [Math.min(...times), Math.max(...times)];
  const left = 14 + Math.max(66, ...rows.map(({ label }) => textWidth(label, FONT)));
  const unit = (WIDTH - 14 - left) / (last - first || 1);
  const xOf = (time: number) => left + (Math.max(first, Math.min(last, time)) - first) * unit;
  const foot = AXIS + Math.max(1, rows.length) * ROW + 2;
  const sheet = new Sheet(WIDTH, foot);
  const upright = (time: number) => `M${xOf(time)} ${AXIS}V${foot}`;
  const bar = (id: string, { start, end }: Interval, y: number, look: Look): Box => {
    const box = {
      x: xOf(start) + 0.5,
      y: y - BAR / 2,
      width: Math.max(1, xOf(end) - xOf(start) - 1),
      height: BAR,
    };
    const { ink: _, sign: __, ...paint } = PAINTS[look];
    sheet.patch({ id, ...box, radius: 4 }, paint.fill, paint);
    return box;
  };
  for (const time of ticksBetween(first, last, (textWidth(first < 0 ? "-00" : "00", FONT) + 10) / unit)) {
    sheet.line(upright(time), "line");
    sheet.text(xOf(time), AXIS / 2 - 1, time, "muted");
  }
  for (const [at, row] of rows.entries()) {
    const [{ id, label, name, look }, y] = [row, AXIS + (at + 0.5) * ROW];
    const [box, bold] = [bar(id, row, y, look), look === "now" || look === "done"];
    sheet.text(left - 10, y, label, PAINTS[look].ink, { id: `${id}:name`, align: "right", bold });
    if (look === "blank") sheet.line(`M${left - 10} ${y}h${-textWidth(label, FONT)}`, "muted");
    if (look === "now" || look === "read" || look === "bad") sheet.focus ??= box;
    sheet.spots.push({ name, x: 0, y: y - ROW / 2, width: WIDTH, height: ROW });
  }
  const columnOf = (time: number) => Math.round(((xOf(time) - left) / (WIDTH - left)) * COLUMNS);
  const sketch = ({ start, end }: Interval) =>
    (".".repeat(columnOf(start)) + "#".repeat(Math.max(1, columnOf(end) - columnOf(start)))).padEnd(
      COLUMNS,
      ".",
    );
  sheet.tables = rows.length > 0 ? [rows.map((row) => [row.label, sketch(row), PAINTS[row.look].sign])] : [];
  return {
    sheet,
    xOf,
    bar,
    upright,
    area: { x: left, y: AXIS, width: xOf(last) - left, height: foot - AXIS },
  };
}
