import type { Now } from "gaam";
import type { Input } from "./board.ts";

/** Judges the finished board by its numbers alone: each fills three cells of some 2 × 2 block, and no others. */
export function isTiling(last: Now<Input>): boolean {
  const { k, row, col } = last.input;
  const side = 2 ** k;
  const board = last.variable("board").rows();
  const tiles = new Set<number>();
  for (let r = 0; r < side; r++) {
    for (let c = 0; c < side; c++) {
      const tile = board[r]?.[c] ?? Number.NaN;
      if (tile > 0 === (r === row && c === col)) return false;
      const block = [tile, board[r]?.[c + 1], board[r + 1]?.[c], board[r + 1]?.[c + 1]];
      const thrice = block.find((each) => block.filter((other) => other === each).length === 3);
      if (thrice && thrice > 0) tiles.add(thrice);
    }
  }
  // So many different Ls use up every cell, which leaves none for a number to appear on again.
  return 3 * tiles.size === side ** 2 - 1;
}
