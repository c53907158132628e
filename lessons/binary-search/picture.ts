import {
  type Box,
  cellMarks,
  type Look,
  type Mark,
  type Now,
  type PictureContext,
  type Scene,
  type Tone,
  textWidth,
} from "gaam";
import { type Input, mostProbes, type Round, roundsOf } from "./window.ts";

const FONT = 15;
const CELL = { y: 56, height: 34 };
const POINTERS = 112;
const LADDER = { y: 146, pitch: 28, height: 23 };
const SMALLER: Tone = "group0";
const NOT_SMALLER: Tone = "group2";

/** The box that covers the columns from `from` up to `to`, in a row. */
type Columns = (from: number, to: number, row?: { y: number; height: number }) => Box;

const centreOf = ({ x, y, width, height }: Box) => ({ x: x + width / 2, y: y + height / 2 });

function pointer(name: string, x: number, y: number, direction: 1 | -1, fill: Tone): Mark[] {
  return [
    { shape: "path", path: `M${x} ${y}l5 ${7 * direction}h-10z`, fill },
    { shape: "text", id: name, x, y: y + 16 * direction, text: name, size: 14, fill, bold: true },
  ];
}

/** What a round knows of the array: smaller, not known, not smaller. */
function rung(
  { low, high, middle }: Round,
  row: number,
  isLatest: boolean,
  { values, target }: Input,
  columns: Columns,
): Mark[] {
  const line = { y: LADDER.y + row * LADDER.pitch, height: LADDER.height };
  const count = values.length;
  const from = Math.max(0, Math.min(low, count));
  const to = Math.max(from, Math.min(high, count));
  const zone = (start: number, end: number, sign: string, fill: Tone): Mark[] => {
    if (start === end) return [];
    const [box, label] = [columns(start, end, line), `${sign} ${target}`];
    const text = textWidth(label, 14) + 4 < box.width ? label : sign;
    return [
      { shape: "rect", ...box, radius: 5, fill },
      { shape: "text", ...centreOf(box), text, size: 14 },
    ];
  };
  const [window, stroke] = [columns(from, to, line), isLatest ? "now" : "muted"] as const;
  const probed = values[middle];
  return [
    ...zone(0, from, "<", SMALLER),
    ...zone(to, count, "≥", NOT_SMALLER),
    from < to
      ? { shape: "rect", ...window, radius: 5, fill: "card", stroke, strokeWidth: isLatest ? 2 : 1 }
      : { shape: "path", path: `M${window.x - 1} ${line.y - 3}v${line.height + 6}`, stroke, strokeWidth: 4 },
    ...(probed === undefined
      ? []
      : cellMarks(
          `probe${row}`,
          columns(middle, middle + 1, line),
          `${probed}`,
          isLatest ? "now" : "plain",
          14,
        )),
    {
      shape: "text",
      ...centreOf(columns(count, count + 1, line)),
      text: `${high - low}`,
      size: 14,
      fill: isLatest ? "nowInk" : "muted",
      bold: isLatest,
    },
  ];
}

export function picture(now: Now<Input>, { text, culprits }: PictureContext): Scene {
  const { values, target } = now.input;
  const count = values.length;
  const pitch = Math.max(count < 10 ? 38 : 31, ...values.map((value) => textWidth(`${value}`, FONT) + 10));
  const width = Math.max(220, (count + 1) * pitch + 16);
  const left = (width - (count + 1) * pitch) / 2 + 1;
  const columns: Columns = (from, to, row = CELL) => ({
    x: left + from * pitch,
    width: (to - from) * pitch - 2,
    ...row,
  });
  const boxOf = (index: number) => columns(index, index + 1);
  const xOf = (index: number) => centreOf(boxOf(index)).x;

  const rows = mostProbes(count) + 1;
  const rounds = roundsOf(now, rows);
  const { low, high, middle } = rounds.at(-1) ?? { low: 0, high: count, middle: Number.NaN };
  const isBlamed = (name: string) => culprits.some((culprit) => culprit.is(now.variable(name)));

  function cell(value: number, index: number): Mark[] {
    const slot = now.variable("values").at(index);
    const isAnswer = index === low && now.variable("found").boolean === true;
    let look: Look | undefined;
    if (culprits.some((culprit) => culprit.is(slot))) look = "bad";
    else if (isAnswer) look = "now";
    else if (slot.justRead) look = "read";
    else if (index === middle) look = "now";
    const [id, box] = [`item${index}`, boxOf(index)];
    if (look) return cellMarks(id, box, `${value}`, look, FONT);
    const fill = index < low ? SMALLER : index >= high ? NOT_SMALLER : "card";
    return [
      { shape: "rect", id, ...box, radius: 6, fill, ...(fill === "card" && { stroke: "muted" }) },
      { shape: "text", id: `${id}:text`, ...centreOf(box), text: `${value}`, size: FONT },
    ];
  }

  const ends: [string, number][] =
    low === high
      ? [["low=high", low]]
      : [
          ["low", low],
          ["high", high],
        ];
  const isInReach = (index: number) => index >= 0 && index <= count;
  // A label at either end of the array stays within the picture.
  const inside = (mark: Mark): Mark => {
    if (mark.shape !== "text") return mark;
    const half = textWidth(mark.text, mark.size) / 2 + 1;
    return { ...mark, x: Math.max(half, Math.min(width - half, mark.x)) };
  };
  // The labels of neighbours step apart.
  const apart = (name: string, mark: Mark): Mark =>
    mark.shape === "text" && high - low === 1 ? { ...mark, x: mark.x + (name === "low" ? -5 : 7) } : mark;
  const pointers = [
    ...(rounds.length > 0 ? ends : []).flatMap(([name, index]) =>
      isInReach(index)
        ? pointer(name, xOf(index), POINTERS, 1, isBlamed(name) ? "bad" : "ink").map((mark) =>
            apart(name, mark),
          )
        : [],
    ),
    ...(isInReach(middle) ? pointer("middle", xOf(middle), CELL.y - 3, -1, "nowInk") : []),
  ];
  const places = Array.from({ length: count + 1 }, (_, index) => index);
  const bottom = LADDER.y + rows * LADDER.pitch;
  const lastColumn = boxOf(count);
  const standing = (index: number) => (index < low ? "<" : index >= high ? "≥" : "?");
  return {
    width,
    height: bottom + 18,
    marks: [
      { shape: "text", x: width / 2, y: 12, text: `target = ${target}`, size: 16, bold: true },
      ...values.flatMap(cell),
      { shape: "rect", ...lastColumn, radius: 6, stroke: "shade", dashed: true },
      ...places.map(
        (index): Mark => ({
          shape: "text",
          x: xOf(index),
          y: POINTERS - 11,
          text: `${index}`,
          size: 14,
          fill: "muted",
        }),
      ),
      ...pointers.map(inside),
      ...Array.from({ length: rows }, (_, row): Mark[] => {
        const round = rounds[row];
        if (round) return rung(round, row, row === rounds.length - 1, now.input, columns);
        const line = { y: LADDER.y + row * LADDER.pitch, height: LADDER.height };
        return count > 0 ? [{ shape: "rect", ...columns(0, count, line), radius: 5, fill: "blank" }] : [];
      }).flat(),
      {
        shape: "text",
        x: lastColumn.x + lastColumn.width,
        y: bottom + 7,
        text: "high - low ↑",
        size: 14,
        align: "right",
        fill: "muted",
      },
    ],
    targets: values.map((value, index) => ({
      ...boxOf(index),
      label: text("pick", { value }),
      action: { input: { target: value } },
    })),
    spots: places.map((index) => ({ name: `${index}`, ...boxOf(index) })),
    focus: boxOf(Math.max(0, Math.min(count, Number.isFinite(middle) ? middle : (low + high) >> 1))),
    mustBeLegible: true,
    tables: [
      [
        ["", ...values.map((_, index) => `${index}`)],
        ["values", ...values.map(String)],
        [`${target}`, ...values.map((_, index) => standing(index))],
      ],
    ],
  };
}
