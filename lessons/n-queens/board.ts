import type { Box, Mark, Now, Point, Scene, Slot, Tone } from "gaam";
import { type Input, nameOf, queensOf, rowOf, type Square, upTo } from "./chess.ts";

/** The room for the numbers of rows and columns. */
export const MARGIN = 22;
export const sideOf = (n: number): number => Math.max(32, Math.min(56, Math.floor(216 / n)));

/** A queen's outline, in hundredths of a square from its centre. */
const CROWN = [-24, 30, -20, 18, -35, -20, -17, 0, -14, -30, -5, -4, 0, -36, 5, -4, 14, -30, 17, 0, 35, -20];

function crown({ x, y }: Point, side: number): string {
  const scaled = [...CROWN, 20, 18, 24, 30].map((value, at) => (at % 2 ? y : x) + (value * side) / 100);
  return `M${scaled.map((value) => value.toFixed(1)).join(" ")}Z`;
}

interface Line {
  readonly slot: Slot;
  /** From the top down. */
  readonly squares: readonly Square[];
  /** How far it goes to the right in each row. */
  readonly slope: number;
}

/** The lines that the program believes are taken, whether or not they have a queen. */
function takenLines(now: Now<Input>): Line[] {
  const { n } = now.input;
  const family = (name: string, slope: number, start: (index: number) => number) =>
    now
      .variable(name)
      .items()
      .flatMap((slot, index) => {
        if (!slot.boolean && !slot.number) return [];
        const squares = upTo(n).map((row): Square => [row, start(index) + slope * row]);
        return { slot, slope, squares: squares.filter(([, col]) => col >= 0 && col < n) };
      });
  return [
    ...family("column", 0, (index) => index),
    ...family("rising", -1, (index) => index),
    ...family("falling", 1, (index) => n - 1 - index),
  ];
}

export function board(now: Now<Input>, culprits: readonly Slot[]): Scene {
  const { n } = now.input;
  const side = sideOf(n);
  const at = (row: number, col: number) => ({
    x: MARGIN + (col + 0.5) * side,
    y: MARGIN + (row + 0.5) * side,
  });
  const boxOf = ([row, col]: Square): Box => ({ ...at(row - 0.5, col - 0.5), width: side, height: side });
  const isBad = (slot: Slot) => culprits.some((culprit) => culprit.is(slot));
  const squares = upTo(n).flatMap((row) => upTo(n).map((col): Square => [row, col]));
  const [slots, frame, current] = [now.variable("queens"), now.frame("solve"), rowOf(now)];
  // The board ends empty, so the last picture shows the first solution on it.
  const queens = now.finished ? now.result.at(0).numbers() : queensOf(now);
  const lines = takenLines(now);
  const attacked = new Set(lines.flatMap((line) => line.squares.map(nameOf)));
  const isAttacked = (square: Square) => attacked.has(nameOf(square));

  const marks: Mark[] = squares.map(([row, col]) => ({
    shape: "rect",
    ...boxOf([row, col]),
    fill: (row + col) % 2 ? "black" : "white",
  }));
  marks.push({ shape: "rect", x: MARGIN, y: MARGIN, width: n * side, height: n * side, stroke: "muted" });
  for (const index of upTo(n)) {
    const [label, isNow] = [{ shape: "text", text: `${index}`, size: 15 } as const, index === current];
    marks.push(
      { ...label, x: at(0, index).x, y: MARGIN / 2, fill: "muted" },
      { ...label, x: MARGIN / 2 - 2, y: at(index, 0).y, fill: isNow ? "nowInk" : "muted", bold: isNow },
    );
  }

  const newest = queens.findIndex((_, row) => slots.at(row).justWritten);
  for (const { slot, squares: along, slope } of lines) {
    const [first, last] = [along[0], along.at(-1)];
    if (!first || !last) continue;
    const [from, to] = [at(first[0] - 0.5, first[1] - slope / 2), at(last[0] + 0.5, last[1] + slope / 2)];
    const isNew = slot.justWritten || along.some(([row, col]) => row === newest && queens[row] === col);
    const stroke: Tone = isBad(slot) ? "bad" : isNew ? "now" : slot.justRead ? "readInk" : "muted";
    const strokeWidth = stroke === "muted" ? 1 : stroke === "bad" ? 5 : 2.5;
    marks.push({ shape: "path", path: `M${from.x} ${from.y}L${to.x} ${to.y}`, stroke, strokeWidth });
  }
  for (const [row, col] of squares.filter(isAttacked)) {
    if (queens[row] !== col)
      marks.push({ shape: "circle", ...at(row, col), radius: side / 13, fill: "muted" });
  }

  const tried = frame?.returnedAt === undefined ? (frame?.variable("col").number ?? -1) : -1;
  const isOnBoard = (row: number, col: number) => row >= 0 && row < n && col >= 0 && col < n;
  if (isOnBoard(current, tried) && queens[current] !== tried && newest < 0)
    marks.push({ shape: "rect", ...boxOf([current, tried]), stroke: "readInk", strokeWidth: 3 });
  for (const [row, col] of queens.entries()) {
    const slot = slots.at(row);
    const lifted = row === newest ? slot.asOf(now.step - 1).number : -1;
    const [shape, id] = ["path", `queen${row}`] as const;
    if (isOnBoard(row, col)) {
      const fill = isBad(slot) ? "bad" : row === newest ? "nowInk" : "ink";
      marks.push({ shape, id, path: crown(at(row, col), side), fill });
      if (isBad(slot)) marks.push({ shape: "rect", ...boxOf([row, col]), stroke: "bad", strokeWidth: 3 });
    } else if (isOnBoard(row, lifted))
      marks.push({ shape, id, path: crown(at(row, lifted), side), stroke: "nowInk", strokeWidth: 1.5 });
  }

  const symbol = (row: number, col: number) =>
    queens[row] === col ? "Q" : isAttacked([row, col]) ? "x" : ".";
  return {
    width: MARGIN + n * side + 2,
    height: MARGIN + n * side + 2,
    marks,
    spots: squares.map((square) => ({ name: nameOf(square), ...boxOf(square) })),
    focus: isOnBoard(current, tried) ? boxOf([current, tried]) : undefined,
    tables: [
      [
        ["", ...upTo(n).map(String)],
        ...upTo(n).map((row) => [`${row} |`, ...upTo(n).map((col) => symbol(row, col))]),
      ],
    ],
  };
}
