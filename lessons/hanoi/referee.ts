// Judges a run by the puzzle's rules alone. A position is a word with each disc's peg, the smallest first.
import { type Check, fail, type Now, same } from "gaam";
import { discsOf, historyOf, type Input, PEGS, tower } from "./towers.ts";

/** Nothing if the move is against the rules. */
function played(position: string, source: number, target: number): string | undefined {
  const [disc, under] = [position.indexOf(`${source}`), position.indexOf(`${target}`)];
  if (disc < 0 || !PEGS.includes(target) || (under >= 0 && under <= disc)) return undefined;
  return `${position.slice(0, disc)}${target}${position.slice(disc + 1)}`;
}

/** By breadth-first search over all positions. */
function fewestMoves(start: string, goal: string): number | undefined {
  const distances = new Map([[start, 0]]);
  for (const [position, distance] of distances) {
    if (position === goal) return distance;
    for (const next of PEGS.flatMap((source) => PEGS.map((target) => played(position, source, target))))
      if (next && !distances.has(next)) distances.set(next, distance + 1);
  }
  return undefined;
}

const endsOf = ({ n, source, target }: Input) => [`${source}`.repeat(n), `${target}`.repeat(n)] as const;

export const isFewest = ({ input, result }: Now<Input>): boolean =>
  result.number === fewestMoves(...endsOf(input));

/** Whether the moves that were made are the solution that was counted. */
export const wasCarried: Check<Input> = (last) => {
  const [{ n, target }, [start, goal], { moves }] = [last.input, endsOf(last.input), historyOf(last)];
  const position = moves.reduce((at, move) => played(at, move.source, move.target) ?? "", start);
  if (position !== goal || !same(discsOf(last)[target], tower(n))) return fail("notMoved", { target });
  return (
    moves.length !== last.result.number &&
    fail("otherCount", { made: moves.length, result: last.result.text })
  );
};
