// Draws the board's cells and tiles, from (0, 0).
import { type Box, grown, type Sheet, type Tone, upTo } from "gaam";

export const CELL = 52;
/** Beyond this a tile is too small for round corners to show, and there are thousands. */
const LARGEST_ROUNDED = 16;
const PATCH = 32;

export const block = (row: number, col: number, rows = 1, columns = rows): Box =>
  grown({ x: col * CELL, y: row * CELL, width: columns * CELL, height: rows * CELL }, -3);

function roundedPath({ x, y, width, height }: Box): string {
  const [w, h] = [width - 14, height - 14];
  return `M${x + 7} ${y}h${w}q7 0 7 7v${h}q0 7-7 7h${-w}q-7 0-7-7v${-h}q0-7 7-7z`;
}

const squarePath = ({ x, y, width, height }: Box) => `M${x} ${y}h${width}v${height}h${-width}z`;

export function drawEmpty(sheet: Sheet, side: number): void {
  const [length, cells] = [side * CELL, upTo(side > LARGEST_ROUNDED ? 0 : side * side)];
  sheet.shape(cells.map((at) => roundedPath(block(Math.floor(at / side), at % side))).join(""), {
    fill: "blank",
  });
  if (cells.length > 0) return;
  sheet.patch({ x: 0, y: 0, width: length, height: length }, "blank");
  sheet.line(
    upTo(side + 1).reduce((path, at) => `${path}M${at * CELL} 0v${length}M0 ${at * CELL}h${length}`, ""),
    "cell",
    3,
  );
}

/**
 * `numbers` has each cell's tile, or nothing if it is empty. A tile is drawn as the dominoes that make it up, and a large
 * board gets one path for each colour in each patch.
 */
export function drawTiles(
  sheet: Sheet,
  numbers: readonly (number | undefined)[][],
  toneOf: (tile: number) => Tone,
): void {
  const [isSmall, paths] = [
    numbers.length <= LARGEST_ROUNDED,
    new Map<string, { fill: Tone; path: string; bounds: Box }>(),
  ];
  for (const [row, line] of numbers.entries())
    for (const [col, tile] of line.entries()) {
      if (tile === undefined) continue;
      const isSame = (down: number, right: number) => numbers[row + down]?.[col + right] === tile;
      const boxes = [isSame(0, 1) && block(row, col, 1, 2), isSame(1, 0) && block(row, col, 2, 1)].filter(
        (box) => !!box,
      );
      if (boxes.length === 0 && !isSame(0, -1) && !isSame(-1, 0)) boxes.push(block(row, col));
      const [fill, top, left] = [toneOf(tile), row - (row % PATCH), col - (col % PATCH)];
      const id = isSmall ? `tile${tile}` : `${fill} ${top} ${left}`;
      const path = (paths.get(id)?.path ?? "") + boxes.map(isSmall ? roundedPath : squarePath).join("");
      paths.set(id, { fill, path, bounds: block(top, left, PATCH + 1) });
      const style = { size: tile < 1000 ? 18 : 15, bold: fill === "nowFill" };
      if (tile > 0)
        sheet.text((col + 0.5) * CELL, (row + 0.5) * CELL, tile, style.bold ? "onNow" : "ink", style);
    }
  for (const [id, { path, ...paint }] of paths) sheet.shape(path, { id, ...paint });
  sheet.raiseText();
}
