// Any part of a tiling, without making the rest.
import type { Box, Mark, Scene } from "../scene/scene.ts";

export interface Board {
  readonly k: number;
  readonly row: number;
  readonly col: number;
}

/** Three of the four cells around the corner (`r`, `c`): all but the one in the quarter `gap`. */
export interface Tromino {
  readonly r: number;
  readonly c: number;
  readonly gap: number;
  readonly colour: 0 | 1 | 2;
}

export const TILE_TONES = ["group0", "group1", "group2"] as const;

/**
 * Visits the tiles of the squares that meet a box of cells. Three colours are enough: the tiles of
 * 2 × 2 squares alternate as on a chessboard, and no two of the others touch.
 */
export function eachTile({ k, row, col }: Board, within: Box, visit: (tile: Tromino) => void): void {
  function cover(size: number, top: number, left: number, filledRow: number, filledCol: number): void {
    const isOutside =
      top >= within.y + within.height ||
      left >= within.x + within.width ||
      top + size <= within.y ||
      left + size <= within.x;
    if (size === 1 || isOutside) return;
    const half = size / 2;
    const [r, c] = [top + half, left + half];
    const gap = 2 * Number(filledRow >= r) + Number(filledCol >= c);
    visit({ r, c, gap, colour: size > 2 ? 2 : (((top / 2 + left / 2) % 2) as 0 | 1) });
    for (let quarter = 0; quarter < 4 && size > 2; quarter++) {
      const [down, right] = [quarter >> 1, quarter & 1];
      const isOwn = quarter === gap;
      cover(
        half,
        top + down * half,
        left + right * half,
        isOwn ? filledRow : r - 1 + down,
        isOwn ? filledCol : c - 1 + right,
      );
    }
  }
  cover(2 ** k, 0, 0, row, col);
}

/** The outline of a tile whose corner is at (x, y), with cells of a given side. */
function tilePath(x: number, y: number, gap: number, side: number): string {
  const [h, v] = [gap & 1 ? side : -side, gap >> 1 ? side : -side];
  return `M${x} ${y}h${h}v${-v}h${-2 * h}v${2 * v}h${h}z`;
}

/** The cells in a box, each `side` units across. */
export function tilingScene(board: Board, within: Box, side: number): Scene {
  const place = (cells: number) => Math.round(cells * side * 100) / 100;
  const paths = TILE_TONES.map((): string[] => []);
  eachTile(board, within, ({ r, c, gap, colour }) => {
    paths[colour]?.push(tilePath(place(c - within.x), place(r - within.y), gap, place(1)));
  });
  const tiles = TILE_TONES.map(
    (fill, colour): Mark => ({
      shape: "path",
      path: paths[colour]?.join("") ?? "",
      fill,
      stroke: "muted",
      strokeWidth: side / 16,
    }),
  );
  const [x, y] = [place(board.col - within.x), place(board.row - within.y)];
  const missing: Mark = {
    shape: "path",
    path: `M${x} ${y}h${place(1)}v${place(1)}h${-place(1)}z`,
    fill: "ink",
  };
  return { width: place(within.width), height: place(within.height), marks: [...tiles, missing] };
}
