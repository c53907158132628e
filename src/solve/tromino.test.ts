import fc from "fast-check";
import { trominoTile, trominoTiling } from "gaam";
import { expect, test } from "vitest";
import { lessonRunner } from "../../tests/support/lessons.ts";
import { eachTile } from "./tromino-drawing.ts";
import { hintFor } from "./tromino-hint.ts";

/** Knows nothing of quarters: each number must be three cells of one 2 × 2 block. */
function isTiling(board, side, missing) {
  const tiles = (side * side - 1) / 3;
  const [inBlock, total] = [new Uint8Array(tiles + 1), new Uint8Array(tiles + 1)];
  for (const tile of board) total[tile]++;
  for (let at = 0; at < board.length - side; at++) {
    if (at % side === side - 1) continue;
    const [a, b, c, d] = [board[at], board[at + 1], board[at + side], board[at + side + 1]];
    if (a === b ? a === c || a === d : c === d && (c === a || c === b)) inBlock[a === b ? a : c] = 1;
  }
  return (
    board.length === side * side &&
    board[missing] === 0 &&
    total.every((cells, tile) => (tile ? cells === 3 && inBlock[tile] : cells === 1))
  );
}

test("the checker refuses what is no tiling", () => {
  const board = trominoTiling(2, 0, 0);
  [board[3], board[12]] = [board[12], board[3]];
  expect(isTiling(board, 4, 0)).toBe(false);
});

test.each([0, 1, 2, 3, 4, 5])(
  "for k = %i, every missing cell gives a tiling, and the one-cell answer agrees",
  (k) => {
    const side = 2 ** k;
    const cellOf = (at) => [Math.floor(at / side), at % side];
    for (let missing = 0; missing < side * side; missing++) {
      const board = trominoTiling(k, ...cellOf(missing));
      const asked = [...board.keys()].filter((at) => k < 5 || (at + missing) % 17 === 0);
      const agrees = asked.every(
        (at) => trominoTile(k, ...cellOf(missing), cellOf(at)) === BigInt(board[at]),
      );
      expect([isTiling(board, side, missing), agrees]).toEqual([true, true]);
    }
  },
);

test.each([6, 7, 8, 10, 12])("so do random boards with k = %i, and their corners", (k) => {
  const side = 2 ** k;
  const cells = fc.sample(fc.tuple(fc.nat(side - 1), fc.nat(side - 1)), { seed: k, numRuns: 300 });
  for (const [row, col] of k > 8
    ? cells.slice(-1)
    : [...cells.slice(0, 5), [0, side - 1], [63, 0], [side / 2, side / 2 - 1]]) {
    const board = trominoTiling(k, row, col);
    expect(isTiling(board, side, row * side + col)).toBe(true);
    expect(cells.map((cell) => Number(trominoTile(k, row, col, cell)))).toEqual(
      cells.map(([r, c]) => board[r * side + c]),
    );
  }
});

test("with k = 64, a cell shares its tile with two neighbours, and the last tile is in the last corner", () => {
  const last = 2n ** 64n - 1n;
  const index = fc.bigInt(1n, last - 1n);
  for (const [row, col, r, c] of fc.sample(fc.tuple(index, index, index, index), { seed: 64, numRuns: 50 })) {
    const around = [-1n, 0n, 1n].flatMap((y) =>
      [-1n, 0n, 1n].map((x) => trominoTile(64, row, col, [r + y, c + x])),
    );
    expect(around.filter((tile) => tile === around[4])).toHaveLength(around[4] ? 3 : 1);
  }
  expect(trominoTile(64, 0, 0, [last, last])).toBe((4n ** 64n - 1n) / 3n);
});

test("it numbers its tiles as the lesson's listing does", async () => {
  const tromino = await lessonRunner("tromino");
  for (const [k, row, col] of [
    [3, 2, 5],
    [5, 30, 3],
  ]) {
    const { run } = await tromino({ k, row, col });
    const cells = run.last
      .variable("board")
      .items()
      .flatMap((line) => line.items().map(({ number }) => number));
    expect([...trominoTiling(k, row, col)].join()).toBe(cells.join());
  }
});

test("a drawing has the same tiles, and no two of one colour touch", () => {
  for (let missing = 0; missing < 256; missing++) {
    const [row, col] = [missing >> 4, missing & 15];
    const [board, drawn, colours] = [trominoTiling(4, row, col), Array(256).fill(0), []];
    eachTile({ k: 4, row, col }, { x: 0, y: 0, width: 16, height: 16 }, ({ r, c, gap, colour }) => {
      colours.push(colour);
      for (const quarter of [0, 1, 2, 3])
        if (quarter !== gap) drawn[(r - 1 + (quarter >> 1)) * 16 + c - 1 + (quarter & 1)] = colours.length;
    });
    const clash = (a, b) => a && b && a !== b && colours[a - 1] === colours[b - 1];
    expect(drawn).toEqual([...board]);
    expect(
      drawn.some((tile, at) => clash(tile, drawn[at + 16]) || (at % 16 < 15 && clash(tile, drawn[at + 1]))),
    ).toBe(false);
  }
});

test("hints lead from any start to a whole tiling", () => {
  const tile = fc
    .tuple(fc.nat(6), fc.nat(6), fc.nat(3))
    .map(([r, c, gap]) => [0, 1, 8, 9].filter((_, at) => at !== gap).map((by) => r * 8 + c + by));
  fc.assert(
    fc.property(fc.nat(63), fc.array(tile, { maxLength: 12 }), (missing, tried) => {
      let laid = [];
      for (const cells of tried)
        if (!cells.some((cell) => [missing, ...laid.flat()].includes(cell))) laid.push(cells);
      for (
        let turn = 0, hint = hintFor(8, missing, laid, []);
        hint;
        hint = hintFor(8, missing, laid, []), turn++
      ) {
        expect(turn === 0 || "lay" in hint).toBe(true);
        laid = "lay" in hint ? [...laid, hint.lay] : laid.filter((cells) => !hint.lift.includes(cells));
      }
      const board = Array.from(
        { length: 64 },
        (_, cell) => 1 + laid.findIndex((cells) => cells.includes(cell)),
      );
      expect(isTiling(board, 8, missing)).toBe(true);
    }),
    { seed: 8, numRuns: 15 },
  );
});

test.each([
  [() => trominoTiling(13, 0, 0), "k must be a whole number from 0 to 12, not 13."],
  [() => trominoTiling(2, 4, 0), "row must be a whole number from 0 to 3, not 4."],
  [() => trominoTiling(2, 0, 0.5), "col must be a whole number from 0 to 3, not 0.5."],
  [() => trominoTile(65, 0, 0, [0, 0]), "from 0 to 64, not 65."],
  [() => trominoTile(2, 0, 0, [0, -1]), "cell[1] must be a whole number from 0 to 3, not -1."],
  [() => trominoTile(64, 2 ** 60, 0, [0, 0]), "as a bigint"],
])("refusal %#", (call, message) => {
  expect(call).toThrow(RangeError);
  expect(call).toThrow(message);
});
