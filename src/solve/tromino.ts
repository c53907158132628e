// Tiles are numbered as in the lesson: a square's centre tile first, then its quarters in reading order.
import { checked, type Whole } from "./range.ts";

export const LARGEST_WHOLE = 12;
export const LARGEST_BY_CELL = 64;
/** Squares of this side are copied from a pattern that fits the processor's cache. */
const PATTERN = 64;

/** `names` are what to call the two in a refusal. */
export function checkedCell(
  k: bigint,
  row: Whole | string,
  col: Whole | string,
  names = ["row", "col"],
): [bigint, bigint] {
  const last = 2n ** k - 1n;
  return [checked(names[0] as string, row, 0, last), checked(names[1] as string, col, 0, last)];
}

/** Nearly all the time goes here. Four cells a turn share the loop's own cost. */
function stamp(board: Uint32Array, side: number, pattern: Uint32Array, corner: number, before: number): void {
  for (let from = 0, start = corner | 0; from < PATTERN * PATTERN; start = (start + side) | 0)
    for (let to = start, end = from + PATTERN; from < end; from += 4, to += 4) {
      board[to] = ((pattern[from] as number) + before) | 0;
      board[to + 1] = ((pattern[from + 1] as number) + before) | 0;
      board[to + 2] = ((pattern[from + 2] as number) + before) | 0;
      board[to + 3] = ((pattern[from + 3] as number) + before) | 0;
    }
}

/** Tiles a board that is all zeros. `patterns` has the tiling of a `PATTERN` without each of its corners. */
function tile(
  board: Uint32Array,
  side: number,
  row: number,
  col: number,
  patterns: readonly Uint32Array[] = [],
): Uint32Array {
  /** It may write anything into the filled cell, so a centre tile is laid after its quarters. */
  function cover(
    size: number,
    top: number,
    left: number,
    filledRow: number,
    filledCol: number,
    before: number,
  ): void {
    if (size === 1) return;
    const half = size / 2;
    const [r, c] = [top + half, left + half];
    const taken = 2 * Number(filledRow >= r) + Number(filledCol >= c);
    const isCorner =
      size === PATTERN && (filledRow - top) % (size - 1) === 0 && (filledCol - left) % (size - 1) === 0;
    const pattern = isCorner && patterns[taken];
    if (pattern) {
      stamp(board, side | 0, pattern, top * side + left, before | 0);
      return;
    }
    for (let quarter = 0; quarter < 4; quarter++) {
      const [down, right] = [quarter >> 1, quarter & 1];
      const [y, x] = quarter === taken ? [filledRow, filledCol] : [r - 1 + down, c - 1 + right];
      cover(
        half,
        top + down * half,
        left + right * half,
        y,
        x,
        before + 1 + (quarter * (half * half - 1)) / 3,
      );
      if (quarter !== taken) board[y * side + x] = before + 1;
    }
  }

  cover(side, 0, 0, row, col, 0);
  board[row * side + col] = 0;
  return board;
}

let patterns: Uint32Array[] | undefined;

/**
 * The tiling of a 2^k × 2^k board without the cell (`row`, `col`), for `k` up to 12. The cell (r, c) is
 * at `r * 2 ** k + c`, and holds its tile's number, or 0 if it is the missing one.
 */
export function trominoTiling(k: Whole, row: Whole, col: Whole): Uint32Array {
  const order = checked("k", k, 0, LARGEST_WHOLE);
  const [r, c] = checkedCell(order, row, col);
  const side = 2 ** Number(order);
  patterns ??= [0, 1, 2, 3].map((corner) =>
    tile(new Uint32Array(PATTERN ** 2), PATTERN, (corner >> 1) * (PATTERN - 1), (corner & 1) * (PATTERN - 1)),
  );
  return tile(new Uint32Array(side * side), side, Number(r), Number(c), patterns);
}

/** The number that `trominoTiling` would give one cell, in O(k) steps, for `k` up to 64. */
export function trominoTile(
  k: Whole,
  row: Whole,
  col: Whole,
  cell: readonly [row: Whole, col: Whole],
): bigint {
  const order = checked("k", k, 0, LARGEST_BY_CELL);
  let [filledRow, filledCol] = checkedCell(order, row, col);
  const [r, c] = checkedCell(order, cell[0], cell[1], ["cell[0]", "cell[1]"]);
  let [filledBy, before] = [0n, 0n];
  for (let level = order - 1n; r !== filledRow || c !== filledCol; level--) {
    if (r >> level !== filledRow >> level || c >> level !== filledCol >> level) {
      // The cell's quarter is filled at its corner by the centre of the square around it.
      const besideCentre = (at: bigint) => (((at >> level) | 1n) << level) - 1n + ((at >> level) & 1n);
      [filledRow, filledCol, filledBy] = [besideCentre(r), besideCentre(c), before + 1n];
    }
    const quarter = 2n * ((r >> level) & 1n) + ((c >> level) & 1n);
    before += 1n + (quarter * (4n ** level - 1n)) / 3n;
  }
  return filledBy;
}
