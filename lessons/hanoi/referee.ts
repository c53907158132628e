// Judges a run by the puzzle's rules alone. A position is a word with each disc's peg, the smallest first.
import { type Failure, type Now, say } from "gaam";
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
export function wasCarried(last: Now<Input>): Failure | undefined {
  const { n, target } = last.input;
  const [start, goal] = endsOf(last.input);
  const { moves } = historyOf(last);
  let position: string | undefined = start;
  for (const move of moves) position = played(position ?? "", move.source, move.target);
  if (position !== goal || `${discsOf(last)[target]}` !== `${tower(n)}`)
    return { say: say("notMoved", { target }) };
  const counts = { made: moves.length, result: last.result.text };
  return moves.length === last.result.number ? undefined : { say: say("otherCount", counts) };
}
