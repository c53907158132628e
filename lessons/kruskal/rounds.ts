import type { Edge, Moment, Now, Slot } from "gaam";
import type { Input } from "./spanning.ts";

/** One edge's turn. */
export interface Round {
  readonly step: number;
  /** The very item of the input, which tells it from an equal one. */
  readonly edge: Edge;
  /** The step at which it was chosen, if it was. */
  takenAt?: number;
}

function scan({ input, last }: Now<Input>): Round[] {
  const rounds: Round[] = [];
  let chosen = 0;
  for (let step = 1; step <= last.step; step++) {
    const now = last.asOf(step);
    if (now.variable("weight").justWritten) {
      const values = `${["u", "v", "weight"].map((name) => now.variable(name).number)}`;
      const edge = input.edges.list.find(
        (each) => `${each}` === values && rounds.every((round) => round.edge !== each),
      );
      if (edge) rounds.push({ step, edge });
    }
    const [{ length }, round] = [now.variable("chosen"), rounds.at(-1)];
    if (round && length > chosen) round.takenAt = step;
    chosen = length;
  }
  return rounds;
}

const scanned = new WeakMap<Moment, Round[]>();

/** How far the run has come with the edges. */
export function progress(now: Now<Input>) {
  const all = scanned.get(now.last) ?? scan(now);
  scanned.set(now.last, all);
  const rounds = all.filter(({ step }) => step <= now.step);
  const taken = rounds
    .filter(({ takenAt }) => takenAt !== undefined && takenAt <= now.step)
    .map(({ edge }) => edge);
  const seen = rounds.map(({ edge }) => edge);
  return { round: now.finished ? undefined : rounds.at(-1), rounds, seen, taken };
}

/** The vertices from one up to its root. If `parent` is broken it stops short of one. */
export function climb(parent: Slot, vertex: number): number[] {
  const way = [vertex];
  for (let up = parent.at(vertex).number; parent.at(up).kind !== "unset" && !way.includes(up); ) {
    way.push(up);
    up = parent.at(up).number;
  }
  return way;
}

export const rootOf = (parent: Slot, vertex: number): number => climb(parent, vertex).at(-1) as number;

/** As `0-1`. Parallel edges add their weights, and equal ones primes. */
export function nameOf(edge: Edge, list: readonly Edge[]): string {
  const [u, v, weight] = edge;
  const parallel = list.filter(([a, b]) => (a === u && b === v) || (a === v && b === u));
  const primes = "'".repeat(parallel.filter((other) => `${other}` === `${edge}`).indexOf(edge));
  return parallel.length > 1 ? `${u}-${v} (${weight})${primes}` : `${u}-${v}`;
}
