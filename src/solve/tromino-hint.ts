// Help for a reader who is tiling a small board by hand. Cells count in reading order.

export type Tromino = readonly [number, number, number];

export function isTromino(cells: readonly number[], side: number): cells is Tromino {
  const span = (values: number[]) => Math.max(...values) - Math.min(...values);
  const [rows, columns] = [cells.map((cell) => Math.floor(cell / side)), cells.map((cell) => cell % side)];
  return cells.length === 3 && new Set(cells).size === 3 && span(rows) === 1 && span(columns) === 1;
}

/** Tiles for all the cells that are left, if there is a way. The first empty cell can be covered in only four. */
function completion(side: number, filled: readonly number[]): Tromino[] | undefined {
  const bitsOf = (cells: readonly number[]) => cells.reduce((bits, cell) => bits | (1n << BigInt(cell)), 0n);
  const deadEnds = new Set<bigint>();
  function extend(bits: bigint, from: number): Tromino[] | undefined {
    let first = from;
    while (bits & (1n << BigInt(first))) first++;
    if (first === side * side) return [];
    if (deadEnds.has(bits)) return undefined;
    const below = first + side;
    for (const others of [
      [first + 1, below],
      [first + 1, below + 1],
      [below, below + 1],
      [below - 1, below],
    ]) {
      const tile = [first, ...others];
      if (!isTromino(tile, side) || tile[2] >= side * side || bits & bitsOf(tile)) continue;
      const rest = extend(bits | bitsOf(tile), first);
      if (rest) return [tile, ...rest];
    }
    deadEnds.add(bits);
    return undefined;
  }
  return extend(bitsOf(filled), 0);
}

export type Hint = { readonly lay: Tromino } | { readonly lift: readonly Tromino[] };

/**
 * A tile that leads on to a whole tiling, or else tiles to lift so that one does. `preferred` are the
 * tiles of the proof, in its order: the first of them that still fits is the one to suggest.
 */
export function hintFor(
  side: number,
  missing: number,
  laid: readonly Tromino[],
  preferred: readonly Tromino[],
): Hint | undefined {
  const rest = (tiles: readonly Tromino[]) => completion(side, [missing, ...tiles.flat()]);
  const [fallback] = rest(laid) ?? [];
  if (fallback) {
    const filled = laid.flat();
    const fits = (tile: Tromino) => !tile.some((cell) => filled.includes(cell)) && rest([...laid, tile]);
    return { lay: preferred.find(fits) ?? fallback };
  }
  const kept: Tromino[] = [];
  for (const tile of laid) if (rest([...kept, tile])) kept.push(tile);
  return kept.length < laid.length ? { lift: laid.filter((tile) => !kept.includes(tile)) } : undefined;
}
