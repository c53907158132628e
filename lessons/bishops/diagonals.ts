import { type Spend, upTo } from "gaam";

export type Square = { readonly row: number; readonly col: number };

/** Diagonals rise to the right. Black ones are odd, and within a colour the shorter come first. */
export function diagonalOf(n: number, { row, col }: Square): number {
  const fromStart = row + col;
  const fromEnd = 2 * n - 2 - fromStart;
  const [distance, first] = fromStart <= fromEnd ? [fromStart, 1] : [fromEnd, 3];
  return 4 * Math.floor(distance / 2) + first + (distance % 2);
}

export function cellsOn(n: number, diagonal: number): Square[] {
  const board = upTo(n * n).map((at) => ({ row: Math.floor(at / n), col: at % n }));
  return board.filter((cell) => diagonalOf(n, cell) === diagonal);
}

/** The line, falling to the right, along which a bishop attacks other diagonals. */
export const crossingOf = ({ row, col }: Square): number => row - col;

/** Some peaceful placement of `count` bishops on the earlier diagonals of a colour, if there is one. */
export function samplePlacement(n: number, before: number, count: number): Square[] | undefined {
  const bishops: Square[] = [];
  for (let diagonal = 2 - (before % 2); diagonal < before; diagonal += 2) {
    const free = cellsOn(n, diagonal).find((cell) =>
      bishops.every((other) => crossingOf(other) !== crossingOf(cell)),
    );
    if (free) bishops.push(free);
  }
  return bishops.length >= count ? bishops.slice(bishops.length - count) : undefined;
}

/** Keeps the search under a second, and its counts, at most 17!, exact as doubles. */
const MOST_LINES = 16;

const counted = new Map<string, bigint[]>();

/**
 * For each j, the placements of j bishops on diagonals `last`, `last` − 2, …, from the board itself:
 * it tries each cell in turn and keeps a count for each set of crossing lines in use. It knows
 * nothing of lengths or of the listing's recurrence, and is exponential in the longest diagonal.
 */
export function countDirectly(n: number, last: number, spend: Spend): bigint[] {
  const diagonals: number[][] = [];
  for (let diagonal = last; diagonal > 0; diagonal -= 2)
    diagonals.unshift(cellsOn(n, diagonal).map(crossingOf));
  const lines = [...new Set(diagonals.flat())];
  spend(lines.length > MOST_LINES ? Number.POSITIVE_INFINITY : 2 ** lines.length);
  const known = counted.get(`${n} ${last}`);
  if (known) return known;
  const ways = new Float64Array(2 ** lines.length).fill(1, 0, 1);
  for (const crossings of diagonals) {
    const bits = crossings.map((line) => 1 << lines.indexOf(line));
    for (let used = ways.length - 1; used >= 0; used--) {
      const count = ways[used] as number;
      if (count > 0)
        for (const bit of bits) if (!(used & bit)) ways[used | bit] = (ways[used | bit] as number) + count;
    }
  }
  const totals = new Array<bigint>(lines.length + 1).fill(0n);
  ways.forEach((count, used) => {
    let bishops = 0;
    for (let rest = used; rest > 0; rest &= rest - 1) bishops++;
    totals[bishops] = (totals[bishops] as bigint) + BigInt(count);
  });
  counted.set(`${n} ${last}`, totals);
  return totals;
}
