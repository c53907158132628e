import {
  arrow,
  type Box,
  type Mark,
  type Now,
  type PictureContext,
  type Scene,
  type Tone,
  textWidth,
} from "gaam";
import { areEqual, type Given, type Input, type Interval, intervalsIn, nameOf } from "./intervals.ts";
import { progressOf } from "./progress.ts";

const WIDTH = 470;
const FONT = 15;
const AXIS = 22;
const ROW = 28;
const BAR = 18;
/** The schedule at the foot, with room above it for the interval that it gives up. */
const LANE = 56;

type State = "waiting" | "read" | "new" | "chosen" | "dropped" | "bad";

const BARS: Record<State, { fill: Tone; stroke: Tone; strokeWidth?: number; dashed?: boolean }> = {
  waiting: { fill: "cell", stroke: "muted" },
  read: { fill: "read", stroke: "readInk", strokeWidth: 2.5 },
  new: { fill: "nowFill", stroke: "nowFill" },
  chosen: { fill: "muted", stroke: "muted" },
  dropped: { fill: "card", stroke: "muted", dashed: true },
  bad: { fill: "bad", stroke: "ink", strokeWidth: 2.5 },
};

const SIGNS: Record<State, string> = {
  waiting: "",
  read: "?",
  new: "+",
  chosen: "+",
  dropped: "x",
  bad: "!",
};

/** The time axis, right of the intervals' names. */
function axisFor(rows: readonly Given[]) {
  const times = rows.length > 0 ? rows.flatMap(({ start, end }) => [start, end]) : [0, 10];
  const [first, last] = [Math.min(...times), Math.max(...times)];
  const left = 14 + Math.max(66, ...rows.map((row) => textWidth(nameOf(row), FONT)));
  const unit = (WIDTH - 14 - left) / (last - first);
  const room = textWidth(first < 0 ? "-00" : "00", FONT) + 10;
  const pitch = [1, 2, 5, 10, 20].find((step) => step * unit >= room) ?? 50;
  const ticks: number[] = [];
  for (let time = Math.ceil(first / pitch) * pitch; time <= last; time += pitch) ticks.push(time);
  return {
    left,
    ticks,
    xOf: (time: number) => left + (Math.max(first, Math.min(last, time)) - first) * unit,
  };
}

export function picture(now: Now<Input>, { text, culprits }: PictureContext): Scene {
  const { rows, seen, chosen, rest, replaced } = progressOf(now);
  const { left, ticks, xOf } = axisFor(rows);
  const [slots, freeFrom] = [now.variable("chosen"), now.variable("free_from")];
  const foot = AXIS + Math.max(1, rows.length) * ROW + 2;
  const lane = foot + LANE - ROW / 2;
  const yOf = (row: Given) => AXIS + (rows.indexOf(row) + 0.5) * ROW;
  const boxOf = ({ start, end }: Interval, y: number): Box => ({
    x: xOf(start) + 0.5,
    y: y - BAR / 2,
    width: xOf(end) - xOf(start) - 1,
    height: BAR,
  });
  const upright = (time: number) => `M${xOf(time)} ${AXIS}V${foot}`;

  const isTaking = slots.length > slots.asOf(now.step - 1).length;
  const current = now.finished ? undefined : seen.at(-1);
  const isBlamed = (name: string) => culprits.some((culprit) => culprit.is(now.variable(name)));
  const blamed = intervalsIn(slots).filter((_, at) => culprits.some((culprit) => culprit.is(slots.at(at))));
  function stateOf(row: Given): State {
    if (row === current && isBlamed("start")) return "bad";
    if (!chosen.includes(row)) return row === current ? "read" : seen.includes(row) ? "dropped" : "waiting";
    if (blamed.some((other) => areEqual(other, row))) return "bad";
    return row === current && (isTaking || freeFrom.justWritten) ? "new" : "chosen";
  }

  const marks: Mark[] = [];
  const hasWall = chosen.length > 0 && Math.abs(freeFrom.number) < 1000 && !now.finished;
  const busy = hasWall ? xOf(freeFrom.number) - left : 0;
  marks.push({
    shape: "rect",
    id: "busy",
    x: left,
    y: AXIS,
    width: busy,
    height: foot - AXIS,
    fill: "nowSoft",
  });
  for (const time of ticks) {
    marks.push(
      { shape: "path", path: upright(time), stroke: "line" },
      { shape: "text", x: xOf(time), y: AXIS / 2 - 1, text: `${time}`, size: FONT, fill: "muted" },
    );
  }

  for (const row of rows) {
    const [state, y, id] = [stateOf(row), yOf(row), `row${row.index}`];
    const fill =
      state === "new" ? "nowInk" : state === "read" ? "readInk" : state === "dropped" ? "muted" : "ink";
    const [name, bold] = [nameOf(row), chosen.includes(row)];
    marks.push(
      { shape: "rect", id, ...boxOf(row, y), radius: 4, ...BARS[state] },
      {
        shape: "text",
        id: `${id}:name`,
        x: left - 10,
        y,
        text: name,
        size: FONT,
        align: "right",
        fill,
        bold,
      },
    );
    if (state === "dropped") {
      const path = `M${left - 10} ${y}h${-textWidth(name, FONT)}`;
      marks.push({ shape: "path", id: `${id}:strike`, path, stroke: "muted" });
    }
  }

  if (hasWall) {
    const stroke = isBlamed("free_from") ? "bad" : "now";
    const [x, y] = [xOf(freeFrom.number), foot + 10];
    const label = { x: Math.min(x, WIDTH - 58), y, text: `free_from=${freeFrom.number}`, size: 14 };
    marks.push({ shape: "path", id: "wall", path: upright(freeFrom.number), stroke, strokeWidth: 2.5 });
    // At a choice, that room goes to the exchange.
    if (!isTaking)
      marks.push({ shape: "text", id: "wall:name", ...label, fill: stroke === "bad" ? "bad" : "nowInk" });
  }
  // Just short of each end, where they cross the intervals that end there and not those that start there.
  for (const { end, index } of now.finished ? chosen : []) {
    const path = `M${xOf(end) - Math.min(4, (xOf(end) - xOf(end - 1)) / 2)} ${AXIS}V${lane + BAR / 2 + 4}`;
    marks.push({ shape: "path", id: `line${index}`, path, stroke: "now", strokeWidth: 2 });
  }

  const best = text("best", { count: `${chosen.length + rest.length}` });
  marks.push(
    { shape: "path", id: "foot", path: `M0 ${foot}H${WIDTH}`, stroke: "shade" },
    {
      shape: "text",
      id: "best",
      x: left / 2 - 4,
      y: lane,
      text: best,
      size: FONT,
      fill: "muted",
      prose: true,
    },
  );
  for (const [at, row] of [...chosen, ...rest].entries()) {
    const look = BARS[chosen.includes(row) ? stateOf(row) : "waiting"];
    marks.push({ shape: "rect", id: `best${at}`, ...boxOf(row, lane), radius: 4, ...look });
  }
  const latest = chosen.at(-1);
  if (isTaking && latest && replaced && !areEqual(latest, replaced)) {
    const old = boxOf(replaced, lane - BAR - 7);
    marks.push({ shape: "rect", id: "replaced", ...old, radius: 4, ...BARS.dropped });
    if (xOf(replaced.end) - xOf(latest.end) > 12)
      marks.push(...arrow({ x: xOf(replaced.end), y: lane }, { x: xOf(latest.end) + 2, y: lane }, "now"));
  }

  const columns = (time: number) => Math.round(((xOf(time) - left) / (WIDTH - left)) * 48);
  const sketch = ({ start, end }: Interval) =>
    (".".repeat(columns(start)) + "#".repeat(Math.max(1, columns(end) - columns(start)))).padEnd(48, ".");
  return {
    width: WIDTH,
    height: foot + LANE,
    marks,
    spots: rows.map((row) => ({ name: row.name, x: 0, y: yOf(row) - ROW / 2, width: WIDTH, height: ROW })),
    focus: current && boxOf(current, yOf(current)),
    tables: rows.length > 0 ? [rows.map((row) => [nameOf(row), sketch(row), SIGNS[stateOf(row)]])] : [],
  };
}
