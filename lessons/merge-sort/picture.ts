import {
  type Box,
  cellMarks,
  type Frame,
  type Look,
  type Mark,
  type Now,
  type PictureContext,
  type Scene,
  type Slot,
  textWidth,
} from "gaam";
import { type Input, mergeOf, rangeOf } from "./calls.ts";
import { lineMarks } from "./lines.ts";

const FONT = 16;
const TOP = 28;
const CELL_HEIGHT = 30;
const PAD = 4;

const depthOf = ({ caller }: Frame): number => (caller?.name === "merge_sort" ? depthOf(caller) + 1 : 0);

/** The input is the top row. Each merge fills the row under its two halves, so the first call has the bottom row. */
function layoutOf({ values }: Input) {
  const levels = Math.ceil(Math.log2(Math.max(1, values.length)));
  const cellWidth = Math.max(36, ...values.map((value) => textWidth(`${value}`, FONT) + 8));
  const pitch = cellWidth + 18;
  const width = Math.max(200, values.length * pitch + 24);
  const xOf = (index: number) => (width - 12 - (values.length - 1) * pitch) / 2 + index * pitch;
  // Longer merges have more crossings, and need more room to keep them apart.
  const yOf = (row: number) => TOP + row * (CELL_HEIGHT + 38) + 9 * row * (row - 1);
  const boxOf = (row: number, index: number): Box => ({
    x: xOf(index) - cellWidth / 2,
    y: yOf(row),
    width: cellWidth,
    height: CELL_HEIGHT,
  });
  const trayOf = (row: number, low: number, high: number): Box => ({
    x: boxOf(row, low).x - PAD,
    y: yOf(row) - PAD,
    width: (high - low - 1) * pitch + cellWidth + 2 * PAD,
    height: CELL_HEIGHT + 2 * PAD,
  });
  return { levels, width, height: yOf(levels) + CELL_HEIGHT + 28, xOf, yOf, boxOf, trayOf };
}

function badge(name: string, { x, y }: Box): Mark[] {
  return [
    { shape: "circle", id: name, x: x - 2, y: y + 1, radius: 10, fill: "nowFill" },
    { shape: "text", id: `${name}:text`, x: x - 2, y, text: name, size: 14, fill: "onNow", bold: true },
  ];
}

export function picture(now: Now<Input>, { culprits }: PictureContext): Scene {
  const { values } = now.input;
  const { levels, width, height, xOf, yOf, boxOf, trayOf } = layoutOf(now.input);
  const isBlamed = (slot: Slot) => culprits.some((culprit) => culprit.is(slot));
  const rowOf = (call: Frame) => levels - depthOf(call.name === "merge" ? (call.caller ?? call) : call);
  const fits = (call: Frame) => {
    const { low, high } = rangeOf(call);
    return low >= 0 && low < high && high <= values.length && rowOf(call) >= 0;
  };
  const rows = Array.from({ length: levels + 1 }, (_, row) =>
    values.map((value): { text: string; look: Look } =>
      row === 0 ? { text: `${value}`, look: "plain" } : { text: "", look: "blank" },
    ),
  );
  const paint = (row: number, index: number, look: Look, text?: string) => {
    const cell = rows[row]?.[index];
    if (cell) Object.assign(cell, { look, text: text ?? cell.text });
  };
  const [under, over]: [Mark[], Mark[]] = [[], []];
  const active = now.frame("merge_sort");
  let [spots, focus]: [NonNullable<Scene["spots"]>, Box | undefined] = [[], undefined];

  for (const call of now.calls("merge_sort").filter(fits)) {
    const [{ low, high, items }, row] = [rangeOf(call), rowOf(call)];
    const [tray, isActive] = [trayOf(row, low, high), call.calledAt === active?.calledAt];
    const isBad = isActive && culprits.length > 0;
    const stroke = isBad ? "bad" : isActive ? "now" : "muted";
    const isPending = !isActive && call.returnedAt === undefined;
    under.push({
      shape: "rect",
      id: `call${call.calledAt}`,
      ...tray,
      radius: 9,
      stroke,
      strokeWidth: isActive ? 2 : 1,
      dashed: isPending,
    });
    if (isActive) focus = tray;
    if (items.length === 1 && row > 0) {
      // A lone item above the deepest level comes straight down.
      under.push({
        shape: "path",
        path: `M${xOf(low)} ${TOP + CELL_HEIGHT}V${tray.y}`,
        stroke: "muted",
        strokeWidth: 1.25,
      });
      paint(0, low, "done");
      paint(row, low, "plain", `${items[0]}`);
    }
  }

  for (const call of now.calls("merge").filter(fits)) {
    const [merge, row] = [mergeOf(now, call), rowOf(call)];
    if (row < 1) continue;
    const { low, middle, high, merged, sources, i, j, crossings } = merge;
    const isRunning = call.calledAt === now.frame("merge")?.calledAt;
    const isFilling = isRunning && merged.length > 0 && call.returnedAt === undefined;
    const newest = isFilling ? low + merged.length - 1 : undefined;
    const band = { top: yOf(row - 1) + CELL_HEIGHT + PAD, bottom: yOf(row) - PAD, xOf };
    under.push(...lineMarks(merge, band, newest));
    for (const source of sources) paint(row - 1, source, "done");
    // Once it has returned, show what it really left in the array.
    const result =
      call.returnedAt === undefined
        ? merged
        : now.asOf(call.returnedAt).variable("values").items().slice(low);
    for (const [at, slot] of result.slice(0, high - low).entries())
      paint(
        row,
        low + at,
        isRunning && isBlamed(slot) ? "bad" : low + at === newest ? "now" : "plain",
        slot.text,
      );
    const fill = isRunning ? (isBlamed(now.variable("crossings")) ? "bad" : "nowInk") : "ink";
    const y = (band.top + band.bottom) / 2;
    over.push({
      shape: "text",
      x: xOf(high - 1) + 7,
      y,
      text: `+${crossings}`,
      size: 15,
      align: "left",
      fill,
      bold: true,
    });
    if (!isRunning) continue;
    const indexes = merge.items.map((_, at) => low + at);
    for (const index of indexes) if (now.variable("values").at(index).justRead) paint(row - 1, index, "read");
    if (i >= low && i < middle) over.push(...badge("i", boxOf(row - 1, i)));
    if (j >= middle && j < high) over.push(...badge("j", boxOf(row - 1, j)));
    spots = indexes
      .filter((index) => !sources.includes(index))
      .map((index) => ({ name: `${index}`, ...boxOf(row - 1, index) }));
    focus = boxOf(row, Math.min(newest ?? low, high - 1));
  }

  for (const [index, slot] of now.variable("values").items().entries())
    if (isBlamed(slot)) paint(active ? rowOf(active) : levels, index, "bad", slot.text);

  const inversions = now.variable("inversions");
  const total: Mark[] =
    inversions.kind === "unset"
      ? []
      : [
          {
            shape: "text",
            x: width / 2 - 6,
            y: height - 10,
            text: `inversions = ${inversions.text}`,
            size: FONT,
            fill: isBlamed(inversions) ? "bad" : "nowInk",
            bold: true,
          },
        ];
  const none = { shape: "rect", ...boxOf(0, -0.5), radius: 6, stroke: "shade", dashed: true } as const;
  return {
    width,
    height,
    marks: [
      ...(values.length > 0 ? [] : [none]),
      ...values.map(
        (_, index): Mark => ({
          shape: "text",
          x: xOf(index),
          y: 9,
          text: `${index}`,
          size: 14,
          fill: "muted",
        }),
      ),
      ...rows.flatMap((cells, row) =>
        cells.flatMap(({ text, look }, index) =>
          cellMarks(`cell${row}:${index}`, boxOf(row, index), text, look, FONT),
        ),
      ),
      ...under,
      ...over,
      ...total,
    ],
    spots,
    focus,
    mustBeLegible: true,
    tables: [
      [
        ["", ...values.map((_, index) => `${index}`)],
        ...rows.map((cells, row) => [row === 0 ? "values" : "", ...cells.map(({ text }) => text || ".")]),
      ],
    ],
  };
}
