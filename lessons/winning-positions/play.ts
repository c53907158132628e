import { sorted, upTo } from "gaam";

export type Input = { moves: readonly number[]; piles: readonly number[] };

/** The moves as the listing gets them: each once, smallest first. */
export const movesOf = ({ moves }: Input): number[] => sorted([...new Set(moves)]);

export const mostOf = ({ piles }: Input): number => Math.max(...piles);

/** The piles that one move can leave of `x` stones. */
export const optionsOf = (input: Input, x: number): number[] =>
  movesOf(input).flatMap((take) => (take <= x ? [x - take] : []));

const played = new WeakMap<Input, Map<string, boolean>>();

/** Whether the player to move wins, by playing the game out. Any number may be taken from a Nim heap beside the piles. */
export function winsByPlay(input: Input, piles: readonly number[], heap = 0): boolean {
  const known = played.get(input) ?? new Map<string, boolean>();
  played.set(input, known);
  const key = `${sorted(piles)}+${heap}`;
  const wins =
    known.get(key) ??
    (upTo(heap).some((left) => !winsByPlay(input, piles, left)) ||
      piles.some((x, at) =>
        optionsOf(input, x).some((left) => !winsByPlay(input, piles.with(at, left), heap)),
      ));
  known.set(key, wins);
  return wins;
}

/** The one Nim heap that makes these piles a loss for the player to move. It needs neither mex nor xor. */
export function heapThatBalances(input: Input, piles: readonly number[]): number {
  let heap = 0;
  while (winsByPlay(input, piles, heap)) heap++;
  return heap;
}
