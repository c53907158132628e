import { grown, type Now, oncePerRun, type Picture, Sheet, spotAt, type Tone, upTo } from "gaam";
import { type Input, isFilled, squareOf } from "./board.ts";
import { colourTiles } from "./colours.ts";
import { block, CELL, drawEmpty, drawTiles } from "./tiles.ts";

/** In a larger square, only this many rows and columns round its centre can be picked. */
const WIDEST_CHOICE = 8;

const pen = (stroke: Tone, strokeWidth: number, dashed = false) => ({
  stroke,
  strokeWidth,
  dashed,
  steady: true,
});

/** From the finished board, so that a tile keeps its colour through the run. */
const coloursOf = oncePerRun(({ last }: Now<Input>) => colourTiles(last.variable("board").rows()));

export const picture: Picture<Input> = (now, { text, blames }) => {
  const [{ k, row, col }, call, newTile] = [
    now.input,
    now.frame("tile"),
    now.frame("place")?.argument("t").number,
  ];
  const [side, cells] = [
    2 ** k,
    now
      .variable("board")
      .items()
      .map((line) => line.items()),
  ];
  const numbers = cells.map((line) => line.map((cell) => (isFilled(cell) ? cell.number : undefined)));
  // The axes' labels grow with the board, so that they look the same on screen.
  const scale = Math.max(1, side / 8);
  const sheet = new Sheet(side * CELL + 4 * scale, side * CELL + 4 * scale);
  drawEmpty(sheet, side);
  if (numbers[row]?.[col] === undefined) sheet.patch(block(row, col), undefined, pen("ink", 2, true));
  const colourOf = (tile: number) => `group${coloursOf(now).get(tile) ?? 0}` as Tone;
  drawTiles(sheet, numbers, (tile) => (!(tile > 0) ? "ink" : tile === newTile ? "nowFill" : colourOf(tile)));

  const { top, left, size } = call ? squareOf(call) : { top: row, left: col, size: 1 };
  sheet.focus = grown(block(top, left, size), 3);
  const { x, y, width } = sheet.focus;
  if (size > 2)
    sheet.shape(`M${x + width / 2} ${y}v${width}M${x} ${y + width / 2}h${width}`, pen("now", 1.25, true));
  if (call && size > 0) sheet.patch({ id: "square", ...sheet.focus, radius: 9 }, undefined, pen("now", 3));
  const offsets = call ? upTo(size).filter((at) => Math.abs(2 * at + 1 - size) < WIDEST_CHOICE) : [];
  for (const r of offsets)
    for (const c of offsets)
      sheet.spots.push({ name: spotAt(top + r, left + c), ...grown(block(top + r, left + c), 3) });
  for (const box of cells.flatMap((line, r) =>
    line.flatMap((cell, c) => (blames(cell) ? block(r, c) : [])),
  )) {
    sheet.patch(box, undefined, pen("bad", 4));
    sheet.dot({ x: box.x + box.width - 4, y: box.y + 4 }, 9, "bad");
    sheet.text(box.x + box.width - 4, box.y + 4, "!", "card", { size: 14, bold: true });
  }
  for (const at of upTo(side).filter((index) => index % scale === 0)) {
    sheet.text((at + 0.5) * CELL, -13 * scale, at, "muted", { size: 15 * scale });
    sheet.text(-8 * scale, (at + 0.5) * CELL, at, "muted", { size: 15 * scale, align: "right" });
  }
  const action = { rows: side, columns: side, row: "row", column: "col" };
  sheet.targets.push({ ...grown(block(0, 0, side), 3), label: text("pick"), action });
  sheet.tables = [
    numbers.map((line) => line.map((tile) => (tile === undefined ? "·" : tile > 0 ? `${tile}` : "■"))),
  ];
  const margin = (side > 64 ? 38 : 28) * scale;
  return new Sheet().put(sheet, margin, margin);
};
