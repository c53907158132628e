import { Sheet } from "gaam";
import { cellsOn, type Input, isWall, type Path, placesOf, sizeOf } from "./paths.ts";

const [ROOM, PITCH, LONGEST_SIDE, HEADING] = [6, 57, 50, 22];

/** A line of small maps under a heading, each with one path. Its last move is orange. */
export function gallery(input: Input, heading: string, paths: readonly Path[]): Sheet {
  const { n, m } = sizeOf(input);
  const side = Math.min(14, LONGEST_SIDE / Math.max(n, m));
  const sheet = new Sheet(ROOM * PITCH, HEADING + n * side + 2);
  const shown = paths.length > ROOM ? ROOM - 1 : ROOM;
  const walls = placesOf(input).filter((place) => isWall(input, place));
  const leftOf = (at: number) => (sheet.width - Math.min(ROOM, paths.length) * PITCH) / 2 + at * PITCH;
  sheet.words(sheet.width / 2, 9, heading, "readInk");
  for (const [at, path] of paths.slice(0, shown).entries()) {
    const x = leftOf(at) + (PITCH - m * side) / 2;
    const centres = cellsOn(path).map(({ r, c }) => ({
      x: x + (c + 0.5) * side,
      y: HEADING + (r + 0.5) * side,
    }));
    sheet.patch({ x, y: HEADING, width: m * side, height: n * side, radius: 2 }, "cell");
    for (const { r, c } of walls)
      sheet.patch({ x: x + c * side, y: HEADING + r * side, width: side, height: side, radius: 0 }, "muted");
    sheet.line(centres.slice(0, -1), "readInk", 2.5);
    sheet.line(centres.slice(-2), "now", 3.5);
  }
  if (paths.length > shown)
    sheet.text(leftOf(shown) + PITCH / 2, HEADING + (n * side) / 2, `+${paths.length - shown}`, "muted");
  return sheet;
}
