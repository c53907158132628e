import { board, type Now, type PictureContext, type Point, upTo } from "gaam";
import { type Input, rowOf } from "./chess.ts";

export const sideOf = (n: number): number => Math.max(32, Math.min(56, Math.floor(216 / n)));

/** A queen's outline, in hundredths of a square from its centre. */
const CROWN = [-24, 30, -20, 18, -35, -20, -17, 0, -14, -30, -5, -4, 0, -36, 5, -4, 14, -30, 17, 0, 35, -20];

const crown = ({ x, y }: Point, side: number) =>
  `M${[...CROWN, 20, 18, 24, 30].map((value, at) => ((at % 2 ? y : x) + (value * side) / 100).toFixed(1)).join(" ")}Z`;

/** The lines that the program believes are taken, whether or not they have a queen, with the rows that each crosses. */
const takenLines = (now: Now<Input>, n: number) =>
  Object.entries({ column: 0, rising: -1, falling: 1 }).flatMap(([name, slope]) =>
    now
      .variable(name)
      .items()
      .flatMap((slot, index) => {
        const colAt = (row: number) => (slope > 0 ? n - 1 - index : index) + slope * row;
        return slot.boolean || slot.number
          ? { slot, colAt, rows: upTo(n).filter((row) => colAt(row) >= 0 && colAt(row) < n) }
          : [];
      }),
  );

export function chessboard(now: Now<Input>, { blames }: PictureContext) {
  const [{ n }, slots, call, current] = [now.input, now.variable("queens"), now.frame("solve"), rowOf(now)];
  // The board ends empty, so the last picture shows the first solution on it.
  const [queens, lines, side] = [
    (now.finished ? now.result.at(0) : slots).numbers(),
    takenLines(now, n),
    sideOf(n),
  ];
  const symbolOf = (row: number, col: number) =>
    queens[row] === col ? "Q" : lines.some(({ colAt }) => colAt(row) === col) ? "x" : ".";
  const square = (row: number, col: number) => ({ symbol: symbolOf(row, col) });
  const { sheet, boxAt, centreAt } = board(n, n, { side, axes: { row: current }, hasSpots: true, square });
  const newest = queens.findIndex((_, row) => slots.at(row).justWritten);
  for (const { slot, colAt, rows } of lines) {
    const ends = rows.length > 0 ? [Math.min(...rows) - 0.5, Math.max(...rows) + 0.5] : [];
    const isNew = slot.justWritten || (rows.includes(newest) && queens[newest] === colAt(newest));
    const tone = blames(slot) ? "bad" : isNew ? "now" : slot.justRead ? "readInk" : "muted";
    const [through, width] = [
      ends.map((row) => centreAt(row, colAt(row))),
      tone === "muted" ? 1 : tone === "bad" ? 5 : 2.5,
    ];
    sheet.line(through, tone, width);
  }
  for (const row of upTo(n))
    for (const col of upTo(n))
      if (symbolOf(row, col) === "x") sheet.dot(centreAt(row, col), side / 13, "muted");
  const isOnBoard = (row: number, col: number) => row >= 0 && row < n && col >= 0 && col < n;
  const tried = call && !call.returnedAt ? call.variable("col").number : -1;
  sheet.focus = isOnBoard(current, tried) ? boxAt(current, tried) : undefined;
  if (sheet.focus && queens[current] !== tried && newest < 0)
    sheet.outline({ ...sheet.focus, radius: 0 }, "readInk", 3);
  for (const [row, col] of queens.entries()) {
    const [id, isBad, lifted] = [
      `queen${row}`,
      blames(slots.at(row)),
      row === newest ? slots.at(row).before.number : -1,
    ];
    if (isOnBoard(row, col))
      sheet.shape(crown(centreAt(row, col), side), {
        id,
        fill: isBad ? "bad" : row === newest ? "nowInk" : "ink",
      });
    else if (isOnBoard(row, lifted)) sheet.line(crown(centreAt(row, lifted), side), "nowInk", 1.5);
    if (isBad && isOnBoard(row, col)) sheet.outline({ ...boxAt(row, col), radius: 0 }, "bad", 3);
  }
  return sheet;
}
