import {
  array,
  type Box,
  type Cell,
  drawSpan,
  indexedTable,
  type Picture,
  Sheet,
  type Slot,
  textWidth,
  upTo,
} from "gaam";
import { countName, resultName } from "./questions.ts";
import { type Input, roundOf, widthOf } from "./rounds.ts";

const [LEFT, PITCH, FONT] = [64, 36, 15];
/** The top of each row. */
const Y = { values: 28, count: 122, place: 160, result: 234, blocks: 288 };
const BLANK: Cell = { text: "", look: "blank" };

const topOf = ({ x, width }: Box, y: number) => ({ x: x + width / 2, y });

/** An item goes down to its digit's column, and from there to its place. */
export const picture: Picture<Input> = (now, { cellOf, blames, text }) => {
  const [{ round, call, items, counted, placed, moved }, width] = [roundOf(now), widthOf(now.input.values)];
  // Between calls, the last one is shown as it ended.
  const then = call?.returnedAt ? now.asOf(moved.at(-1) ?? call.returnedAt) : now;
  const { values, count, place, result, i, digit } = then.variables(
    "values",
    "count",
    "place",
    "result",
    "i",
    "digit",
  );
  const isRunning = call !== undefined && !call.returnedAt;
  const live = (slot: Slot): Cell => {
    if (!slot.isSet) return BLANK;
    return isRunning ? cellOf(slot) : { text: slot.text, look: "plain", slot };
  };
  const padded = (cell: Cell): Cell => ({ ...cell, text: cell.text.padStart(width, "0") });

  const isMoving = result.isSet;
  const isAtItem = isRunning && i.isNewerThan(isMoving ? placed.at(-1) : 0) && (isMoving || !place.isSet);
  const gone = moved.map((step) => now.asOf(step).number("i"));
  const answer = call?.returnedAt ? now.variable("values") : result;
  const cells = {
    values: items.map((item, index): Cell => {
      const look = isAtItem && index === i.number ? "read" : gone.includes(index) ? "done" : "plain";
      return padded({ text: `${item}`, look, slot: values.at(index) });
    }),
    count: upTo(10).map((at) => live(count.at(at))),
    place: upTo(10).map((at) => (at <= placed.length || isMoving ? live(place.at(at)) : BLANK)),
    result: items.map((_, index): Cell => {
      const slot = result.at(index);
      if (slot.writtenAt === undefined) return BLANK;
      if (blames(slot) || blames(answer.at(index))) return padded({ text: slot.text, look: "bad", slot });
      return padded({ text: slot.text, look: isAtItem && slot.isNewerThan(i) ? "now" : "plain", slot });
    }),
  };
  const pitch = Math.max(PITCH, width * textWidth("0", FONT) + 14);
  const rowOf = (name: keyof typeof cells, spot: (index: number) => string | undefined = () => undefined) => {
    const isItems = name === "values" || name === "result";
    return array(cells[name], {
      name,
      spot,
      indent: LEFT,
      indexes: name === "result",
      pitch: isItems ? pitch : PITCH,
    });
  };
  const rows = {
    values: rowOf("values"),
    count: rowOf("count", countName),
    place: rowOf("place"),
    result: rowOf("result", resultName),
  };
  const sheet = new Sheet(0, Y.blocks + 28);
  for (const name of ["result", "count", "place", "values"] as const) sheet.put(rows[name], 0, Y[name]);
  const heading = call && round <= 3 ? text(`round${round}`) : "";
  sheet.words(LEFT + 5 * PITCH, 11, heading, "ink");
  sheet.text(LEFT - 10, Y.count - 10, "digit", "muted", { align: "right" });
  for (const at of upTo(10))
    sheet.text(topOf(rows.count.boxOf(at), 0).x, Y.count - 10, at, "muted", { size: 14 });

  for (const name of call && round <= width ? (["values", "result"] as const) : [])
    for (const [index, { text: shown, look }] of cells[name].entries()) {
      const x = topOf(rows[name].boxOf(index), 0).x + (width / 2 - round) * textWidth("0", FONT);
      const tone = look === "now" ? "onNow" : look === "bad" ? "card" : "ink";
      if (shown) sheet.line(`M${x} ${Y[name] + 28}h${textWidth("0", FONT)}`, tone, 2);
    }

  // Each digit's block, as `place` and `count` marked it out before any item moved.
  const starts = placed.length >= 9 ? now.asOf(placed.at(-1) ?? 1).numbers("place") : [];
  for (const [at, start] of starts.entries()) {
    const [first, last] = [start, start + count.at(at).number - 1].map((index) => rows.result.boxOf(index));
    if (first?.width && last?.width && first.x <= last.x)
      drawSpan(sheet, { from: first.x + 1, to: last.x + last.width - 1, label: `${at}` }, Y.blocks);
  }

  const [source, column] = [rows.values.boxOf(i.number), rows.count.boxOf(digit.number)];
  if (isAtItem && digit.isNewerThan(i) && source.width && column.width) {
    const tone = counted.includes(now.step) ? "now" : "readInk";
    sheet.arrow(topOf(source, Y.values + 37), topOf(column, Y.count - 21), tone);
    const index = result.items().findIndex((slot) => slot.isNewerThan(i));
    const target = rows.result.boxOf(index);
    if (target.width) sheet.arrow(topOf(column, Y.place + 37), topOf(target, Y.result - 1), "now");
  }
  const texts = (name: keyof typeof cells) => cells[name].map((cell) => cell.text || ".");
  sheet.tables = [
    indexedTable({ values: texts("values"), result: texts("result") }),
    indexedTable({ count: texts("count"), place: texts("place") }),
  ];
  return sheet;
};
