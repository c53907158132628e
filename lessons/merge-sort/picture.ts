import { around, type Cell, type Frame, grown, type Picture, Sheet, spanning, textWidth, upTo } from "gaam";
import { type Input, mergeOf, rangeOf } from "./calls.ts";
import { drawLines } from "./lines.ts";

const [FONT, HEIGHT, PAD] = [16, 30, 4];

const depthOf = ({ caller }: Frame): number => (caller?.name === "merge_sort" ? depthOf(caller) + 1 : 0);

/** Longer merges have more crossings, and need more room to keep them apart. */
const yOf = (row: number) => 28 + row * (HEIGHT + 38) + 9 * row * (row - 1);

/** The input is the top row. Each merge fills the row under its two halves, so the first call has the bottom row. */
export const picture: Picture<Input> = (now, { blames, culprits }) => {
  const [{ values }, active, inversions] = [now.input, now.frame("merge_sort"), now.variable("inversions")];
  const levels = Math.ceil(Math.log2(Math.max(1, values.length)));
  const width = Math.max(36, ...values.map((value) => textWidth(`${value}`, FONT) + 8));
  const sheet = new Sheet(Math.max(200, values.length * (width + 18) + 24), yOf(levels) + HEIGHT + 28);
  const xOf = (index: number) => sheet.width / 2 - 6 + (index - (values.length - 1) / 2) * (width + 18);
  const boxOf = (row: number, index: number) => ({
    x: xOf(index) - width / 2,
    y: yOf(row),
    width,
    height: HEIGHT,
  });
  const rowOf = (call: Frame) => levels - depthOf(call.name === "merge" ? (call.caller ?? call) : call);
  const fitting = (name: string) =>
    now
      .calls(name)
      .filter(
        (call) => rangeOf(call).low >= 0 && rangeOf(call).size === rangeOf(call).high - rangeOf(call).low,
      );
  const rows = upTo(levels + 1).map((row) =>
    values.map(
      (value): Cell => (row === 0 ? { text: `${value}`, look: "plain" } : { text: "", look: "blank" }),
    ),
  );
  const paint = (row: number, index: number, cell: Partial<Cell>) =>
    Object.assign(rows[row]?.[index] ?? {}, cell);
  const over = new Sheet();

  for (const call of fitting("merge_sort")) {
    const [{ low, last, items }, row, isActive] = [
      rangeOf(call),
      rowOf(call),
      call.calledAt === active?.calledAt,
    ];
    if (row < 0 || items.length === 0) continue;
    const tray = {
      id: `call${call.calledAt}`,
      radius: 9,
      ...grown(spanning(boxOf(row, low), boxOf(row, last)), PAD),
    };
    over.outline(
      tray,
      !isActive ? "muted" : culprits.length > 0 ? "bad" : "now",
      isActive ? 2 : 1,
      !isActive && !call.returnedAt,
    );
    if (isActive) over.focus = tray;
    if (items.length > 1 || row === 0) continue;
    // A lone item above the deepest level comes straight down.
    over.line(`M${xOf(low)} ${yOf(0) + HEIGHT}V${tray.y}`, "muted", 1.25);
    paint(0, low, { look: "done" });
    paint(row, low, { look: "plain", text: `${items[0]}` });
  }

  for (const call of fitting("merge").filter((each) => rowOf(each) > 0)) {
    const [merge, row, isRunning] = [
      mergeOf(now, call),
      rowOf(call),
      call.calledAt === now.frame("merge")?.calledAt,
    ];
    const { low, middle, high, merged, sources, i, j, crossings } = merge;
    const newest = isRunning && merged.length > 0 && !call.returnedAt ? low + merged.length - 1 : Number.NaN;
    const [top, bottom] = [yOf(row - 1) + HEIGHT + PAD, yOf(row) - PAD];
    drawLines(over, merge, (index, share) => ({ x: xOf(index), y: top + share * (bottom - top) }), newest);
    for (const source of sources) paint(row - 1, source, { look: "done" });
    // Once it has returned, show what it really left in the array.
    const result = call.returnedAt ? now.asOf(call.returnedAt).variable("values").items().slice(low) : merged;
    for (const [at, slot] of result.slice(0, high - low).entries())
      paint(row, low + at, {
        text: slot.text,
        look: isRunning && blames(slot) ? "bad" : low + at === newest ? "now" : "plain",
      });
    const tone = !isRunning ? "ink" : blames("crossings") ? "bad" : "nowInk";
    over.text(xOf(high - 1) + 7, (top + bottom) / 2, `+${crossings}`, tone, { align: "left", bold: true });
    if (!isRunning) continue;
    for (const index of upTo(high, low)) {
      if (now.variable("values").at(index).justRead) paint(row - 1, index, { look: "read" });
      if (!sources.includes(index)) paint(row - 1, index, { name: `${index}` });
      const [text, { x, y }] = [index < middle ? "i" : "j", boxOf(row - 1, index)];
      if (index === { i, j }[text])
        over.cell(text, around({ x: x - 2, y }, 20), { text, look: "now", radius: 10 }, 14);
    }
    over.focus = boxOf(row, Math.min(newest || low, high - 1));
  }

  for (const [index, slot] of now.variable("values").items().entries())
    if (blames(slot)) paint(active ? rowOf(active) : levels, index, { look: "bad", text: slot.text });
  for (const index of values.keys()) sheet.text(xOf(index), 9, index, "muted", { size: 14 });
  for (const [row, cells] of rows.entries())
    for (const [index, cell] of cells.entries()) sheet.cell(`${row}:${index}`, boxOf(row, index), cell, FONT);
  const total = inversions.isSet ? `inversions = ${inversions.text}` : "";
  over.text(sheet.width / 2 - 6, sheet.height - 10, total, blames(inversions) ? "bad" : "nowInk", {
    size: FONT,
    bold: true,
  });
  const texts = rows.map((cells, row) => [
    row === 0 ? "values" : "",
    ...cells.map(({ text }) => text || "."),
  ]);
  return {
    ...sheet.put(over, 0, 0),
    focus: over.focus,
    mustBeLegible: true,
    tables: [[["", ...upTo(values.length).map(String)], ...texts]],
  };
};
