import type { Box, Mark, Moment, Now, PictureContext, Scene, Slot, Spot, Tone } from "gaam";
import { isFilled, nameOf, type Square, squareOf } from "./board.ts";
import { colourTiles } from "./colours.ts";

export type Input = { k: number; row: number; col: number };

const CELL = 52;
const GAP = 3;
/** Beyond this a tile is too small for round corners to show, and there are thousands. */
const LARGEST_ROUNDED = 16;
const PATCH = 32;
/** In a larger square, only this many rows and columns round its centre can be picked. */
const WIDEST_CHOICE = 8;
/** The missing cell, until the program has marked it. */
const AWAITED = {
  shape: "rect",
  radius: 7,
  stroke: "ink",
  strokeWidth: 2,
  dashed: true,
  steady: true,
} as const;

const colourings = new WeakMap<Moment, Map<number, number>>();

/** From the finished board, so that a tile keeps its colour through the run. */
function coloursOf(last: Moment): Map<number, number> {
  const known = colourings.get(last);
  if (known) return known;
  const rows = last.variable("board").items();
  const colours = colourTiles(rows.map((line) => line.numbers()));
  colourings.set(last, colours);
  return colours;
}

function block(row: number, col: number, rows: number, columns: number): Box {
  return {
    x: col * CELL + GAP,
    y: row * CELL + GAP,
    width: columns * CELL - 2 * GAP,
    height: rows * CELL - 2 * GAP,
  };
}

function roundedPath({ x, y, width, height }: Box): string {
  const [w, h] = [width - 14, height - 14];
  return `M${x + 7} ${y}h${w}q7 0 7 7v${h}q0 7-7 7h${-w}q-7 0-7-7v${-h}q0-7 7-7z`;
}

const squarePath = ({ x, y, width, height }: Box) => `M${x} ${y}h${width}v${height}h${-width}z`;

/** Each cell's tile number, NaN for a filled cell with no tile, or undefined if it is empty. */
type Numbers = readonly (readonly (number | undefined)[])[];

/** A tile is drawn as the dominoes that make it up. A large board gets one path for each colour in each patch. */
function tileMarks(numbers: Numbers, toneOf: (tile: number) => Tone): Mark[] {
  const isSmall = numbers.length <= LARGEST_ROUNDED;
  const paths = new Map<string, { fill: Tone; path: string; bounds: Box }>();
  const labels: Mark[] = [];
  numbers.forEach((line, row) => {
    line.forEach((tile, col) => {
      if (tile === undefined) return;
      const [right, down] = [line[col + 1] === tile, numbers[row + 1]?.[col] === tile];
      const isJoined = line[col - 1] === tile || numbers[row - 1]?.[col] === tile;
      const boxes = [...(right ? [block(row, col, 1, 2)] : []), ...(down ? [block(row, col, 2, 1)] : [])];
      if (boxes.length === 0 && !isJoined) boxes.push(block(row, col, 1, 1));
      const tone = toneOf(tile);
      const [top, left] = [row - (row % PATCH), col - (col % PATCH)];
      const id = isSmall ? `tile${tile}` : `${tone} ${top} ${left}`;
      let group = paths.get(id);
      if (!group) {
        group = { fill: tone, path: "", bounds: block(top, left, PATCH + 1, PATCH + 1) };
        paths.set(id, group);
      }
      group.path += boxes.map(isSmall ? roundedPath : squarePath).join("");
      if (!(tile > 0)) return;
      const [x, y, isNew] = [(col + 0.5) * CELL, (row + 0.5) * CELL, tone === "nowFill"];
      labels.push({
        shape: "text",
        x,
        y,
        text: `${tile}`,
        size: tile < 1000 ? 18 : 15,
        fill: isNew ? "onNow" : "ink",
        bold: isNew,
      });
    });
  });
  const shapes = [...paths].map(([id, group]): Mark => ({ shape: "path", id, ...group }));
  return [...shapes, ...labels];
}

function emptyBoard(side: number): Mark[] {
  const length = side * CELL;
  const lines = Array.from(
    { length: side + 1 },
    (_, at) => `M${at * CELL} 0v${length}M0 ${at * CELL}h${length}`,
  );
  if (side > LARGEST_ROUNDED) {
    return [
      { shape: "rect", x: 0, y: 0, width: length, height: length, fill: "blank" },
      { shape: "path", path: lines.join(""), stroke: "cell", strokeWidth: 3 },
    ];
  }
  const cells = Array.from({ length: side * side }, (_, at) => block(Math.floor(at / side), at % side, 1, 1));
  return [{ shape: "path", path: cells.map(roundedPath).join(""), fill: "blank" }];
}

function outline({ top, left, size }: Square): Mark[] {
  const [x, y, length] = [left * CELL, top * CELL, size * CELL];
  const cross = size > 2 ? `M${x + length / 2} ${y}v${length}M${x} ${y + length / 2}h${length}` : "";
  return [
    {
      shape: "path",
      id: "quarters",
      path: cross,
      stroke: "now",
      strokeWidth: 1.25,
      dashed: true,
      steady: true,
    },
    {
      shape: "rect",
      id: "square",
      x,
      y,
      width: length,
      height: length,
      radius: 9,
      stroke: "now",
      strokeWidth: 3,
      steady: true,
    },
  ];
}

function spotsOf({ top, left, size }: Square, margin: number): Spot[] {
  const side = Math.min(size, WIDEST_CHOICE);
  const inset = (size - side) / 2;
  return Array.from({ length: side * side }, (_, at) => {
    const [row, col] = [top + inset + Math.floor(at / side), left + inset + (at % side)];
    const [x, y] = [margin + col * CELL, margin + row * CELL];
    return { name: nameOf({ row, col }), x, y, width: CELL, height: CELL };
  });
}

function axes(side: number, pen: number): Mark[] {
  const every = Math.max(1, side / 8);
  const style = { shape: "text", size: 15 * pen, fill: "muted" } as const;
  return Array.from({ length: side / every }, (_, index) => index * every).flatMap((at) => [
    { ...style, text: `${at}`, x: (at + 0.5) * CELL, y: -13 * pen },
    { ...style, text: `${at}`, x: -8 * pen, y: (at + 0.5) * CELL, align: "right" },
  ]);
}

function blame(cells: readonly (readonly Slot[])[], culprits: readonly Slot[]): Mark[] {
  if (culprits.length === 0) return [];
  return cells.flatMap((line, row) =>
    line.flatMap((cell, col): Mark[] => {
      if (!culprits.some((culprit) => culprit.is(cell))) return [];
      const box = block(row, col, 1, 1);
      return [
        { shape: "rect", ...box, radius: 7, stroke: "bad", strokeWidth: 4, steady: true },
        { shape: "circle", x: box.x + box.width - 4, y: box.y + 4, radius: 9, fill: "bad" },
        {
          shape: "text",
          x: box.x + box.width - 4,
          y: box.y + 4,
          text: "!",
          size: 14,
          fill: "card",
          bold: true,
        },
      ];
    }),
  );
}

export function picture(now: Now<Input>, { text, culprits }: PictureContext): Scene {
  const { k, row, col } = now.input;
  const side = 2 ** k;
  /** The axes' labels grow with the board, so that they look the same on screen. */
  const pen = Math.max(1, side / 8);
  const cells = now
    .variable("board")
    .items()
    .map((line) => line.items());
  const numbers = cells.map((line) => line.map((cell) => (isFilled(cell) ? cell.number : undefined)));
  const colours = coloursOf(now.last);
  const newTile = now.frame("place")?.argument("t").number;
  const toneOf = (tile: number) =>
    (tile > 0 ? (tile === newTile ? "nowFill" : `group${colours.get(tile) ?? 0}`) : "ink") as Tone;
  const call = now.frame("tile");
  const square = call && squareOf(call);
  const marks = [
    ...emptyBoard(side),
    ...(numbers[row]?.[col] === undefined ? [{ ...block(row, col, 1, 1), ...AWAITED }] : []),
    ...tileMarks(numbers, toneOf),
    ...(square && square.size > 0 ? outline(square) : []),
    ...blame(cells, culprits),
    ...axes(side, pen),
  ];
  const [margin, length] = [(side > 64 ? 38 : 28) * pen, side * CELL];
  const spot = square ?? { top: row, left: col, size: 1 };
  const action = { rows: side, columns: side, row: "row", column: "col" };
  const label = (tile: number | undefined) => (tile === undefined ? "·" : tile > 0 ? `${tile}` : "■");
  return {
    width: margin + length + 4 * pen,
    height: margin + length + 4 * pen,
    marks: [{ shape: "group", x: margin, y: margin, marks }],
    targets: [{ x: margin, y: margin, width: length, height: length, label: text("pick"), action }],
    spots: square ? spotsOf(square, margin) : [],
    focus: {
      x: margin + spot.left * CELL,
      y: margin + spot.top * CELL,
      width: spot.size * CELL,
      height: spot.size * CELL,
    },
    tables: [numbers.map((line) => line.map(label))],
  };
}
