// Bishops on one colour attack only each other. Taken shortest first, each diagonal of a colour crosses
// all the antidiagonals that the earlier ones do, so j bishops so far block exactly j of its cells.
import { Refusal } from "../locale/messages.ts";
import { LARGEST_SEED, randomBelow, seeded } from "../random.ts";
import { coefficient, convolve, type OnFraction } from "./convolve.ts";
import { checked, OutOfRange, type Whole } from "./range.ts";

const LARGEST_BOARD = 2000;
const LARGEST_MODULUS = 2n ** 64n;

export interface CountOptions {
  /** Counts modulo this, from 1 to 2^64. */
  readonly mod?: Whole | undefined;
  /** Told how much is done, from 0 to 1. */
  readonly onProgress?: OnFraction | undefined;
}

export type Cell = readonly [row: number, column: number];

export const checkedSide = (n: Whole | string): number => Number(checked("n", n, 1, LARGEST_BOARD));
export const checkedCount = (k: Whole | string): number => Number(checked("k", k, 0, LARGEST_BOARD ** 2));
export const checkedModulus = (mod: Whole | string | undefined): bigint | undefined =>
  mod === undefined ? undefined : checked("mod", mod, 1, LARGEST_MODULUS);

/** Two bishops in opposite corners attack each other, so one of the 2n − 1 diagonals stays empty. */
export const mostBishops = (n: number): number => Math.max(1, 2 * n - 2);

/** Row minus column, for each diagonal of a colour, shortest first. */
function diagonalsOf(n: number, colour: 0 | 1): number[] {
  const diagonals: number[] = [];
  for (let offset = n - 1 - colour; offset >= 0; offset -= 2)
    diagonals.push(...(offset ? [offset, -offset] : [0]));
  return diagonals;
}

/** How many ways there are to put each number of bishops on one colour, up to `most`. */
function waysOn(
  n: number,
  colour: 0 | 1,
  most: number,
  mod: bigint | undefined,
  onProgress?: OnFraction,
): bigint[] {
  const ways = [1n];
  const diagonals = diagonalsOf(n, colour);
  const small = Array.from({ length: n + 1 }, (_, value) => BigInt(value));
  for (const [index, diagonal] of diagonals.entries()) {
    const length = n - Math.abs(diagonal);
    if (ways.length <= Math.min(most, length)) ways.push(0n);
    for (let j = ways.length - 1; j > 0; j--) {
      const sum = (ways[j] as bigint) + (ways[j - 1] as bigint) * (small[length - j + 1] as bigint);
      ways[j] = mod ? sum % mod : sum;
    }
    // Both the row and its numbers grow as it goes.
    onProgress?.(((index + 1) / diagonals.length) ** 3);
  }
  return ways;
}

/** On an even board, each colour is the other's mirror image. */
function waysOnEach(
  n: number,
  most: number,
  mod: bigint | undefined,
  onProgress?: OnFraction,
): [bigint[], bigint[]] {
  const rounds = 1 + (n % 2);
  const first = waysOn(n, 0, most, mod, (share) => onProgress?.(share / rounds));
  return [first, rounds === 1 ? first : waysOn(n, 1, most, mod, (share) => onProgress?.((1 + share) / 2))];
}

/** The ways to put `k` bishops on an `n` × `n` board with no two attacking each other, for `n` up to 2,000. */
export function bishopPlacements(n: Whole, k: Whole, options: CountOptions = {}): bigint {
  const [side, count, mod] = [checkedSide(n), checkedCount(k), checkedModulus(options.mod)];
  if (count > mostBishops(side)) return 0n;
  const ways = coefficient(...waysOnEach(side, count, mod, options.onProgress), count);
  return mod ? ways % mod : ways;
}

/** `bishopPlacements` for each `k` from 0 to 2n − 1. */
export function bishopCounts(n: Whole, options: CountOptions = {}): bigint[] {
  const [side, mod] = [checkedSide(n), checkedModulus(options.mod)];
  const half = (done: number) => (share: number) => options.onProgress?.((done + share) / 2);
  const counts = convolve(...waysOnEach(side, side, mod, half(0)), half(1));
  return Array.from({ length: 2 * side }, (_, k) => (mod ? (counts[k] ?? 0n) % mod : (counts[k] ?? 0n)));
}

/** Which diagonals get a bishop. The recurrence is undone a row at a time, so no table is kept. */
function drawDiagonals(
  n: number,
  colour: 0 | 1,
  final: readonly bigint[],
  count: number,
  next: () => number,
): number[] {
  const ways = final.slice(0, count + 1);
  const drawn: number[] = [];
  for (const diagonal of diagonalsOf(n, colour).reverse()) {
    const [left, length] = [ways.length - 1, n - Math.abs(diagonal)];
    const all = ways[left] as bigint;
    for (let j = 1; j <= left; j++)
      ways[j] = (ways[j] as bigint) - (ways[j - 1] as bigint) * BigInt(length - j + 1);
    if (randomBelow(all, next) < (ways[left] as bigint)) continue;
    drawn.unshift(diagonal);
    ways.pop();
  }
  return drawn;
}

/** One of the placements, each as likely as any other, in reading order. A seed always gives the same one. */
export function randomBishops(n: Whole, k: Whole, seed: Whole): Cell[] {
  const [side, count] = [checkedSide(n), checkedCount(k)];
  const next = seeded(Number(checked("seed", seed, 0, LARGEST_SEED)));
  if (count > mostBishops(side))
    throw new OutOfRange(new Refusal("solve.noRoom", { n: side, max: mostBishops(side), typed: count }));
  const [first, second] = waysOnEach(side, count, undefined);
  let ticket = randomBelow(coefficient(first, second, count), next);
  const share = first.findIndex((ways, j) => {
    ticket -= ways * (second[count - j] ?? 0n);
    return ticket < 0n;
  });
  const diagonals = [
    ...drawDiagonals(side, 0, first, share, next),
    ...drawDiagonals(side, 1, second, count - share, next),
  ];
  const crossed = new Set<number>();
  const cells = diagonals.map((diagonal): Cell => {
    const rows = Array.from({ length: side - Math.abs(diagonal) }, (_, at) => Math.max(0, diagonal) + at);
    const free = rows.filter((row) => !crossed.has(2 * row - diagonal));
    const row = free[Number(randomBelow(BigInt(free.length), next))] as number;
    crossed.add(2 * row - diagonal);
    return [row, row - diagonal];
  });
  return cells.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
}
