import { type Edge, type Now, oncePerRun, onWrite, pathsFrom, type Slot } from "gaam";
import type { Input } from "./spanning.ts";

/** One edge's turn, and the step at which it was chosen, if it was. `edge` is the very item of the input. */
type Round = { step: number; edge: Edge; takenAt?: number };

const allRounds = oncePerRun((now: Now<Input>) => {
  const rounds: Round[] = [];
  for (const step of now.stepsOf(onWrite("weight"))) {
    const values = `${Object.values(now.asOf(step).values("u", "v", "weight"))}`;
    const edge = now.input.edges.list.find(
      (each) => `${each}` === values && rounds.every((round) => round.edge !== each),
    );
    if (edge) rounds.push({ step, edge });
  }
  for (const step of now.stepsOf(onWrite("chosen"))) {
    const [chosen, round] = [now.asOf(step).variable("chosen"), rounds.findLast((each) => each.step <= step)];
    if (round && chosen.length > chosen.before.length) round.takenAt = step;
  }
  return rounds;
});

/** How far the run has come with the edges. */
export function progress(now: Now<Input>) {
  const rounds = allRounds(now).filter(({ step }) => step <= now.step);
  const taken = rounds.flatMap(({ edge, takenAt = Number.NaN }) => (takenAt <= now.step ? [edge] : []));
  return {
    round: now.finished ? undefined : rounds.at(-1),
    rounds,
    seen: rounds.map(({ edge }) => edge),
    taken,
  };
}

/** The edge in hand, and the trees of its ends as they were when its turn began. */
export function turn(now: Now<Input>) {
  const { round, seen, taken } = progress(now);
  const { edge, step } = round as Round;
  const [[u, v, weight], earlier] = [edge, taken.filter((other) => other !== edge)];
  const sizeOf = (vertex: number) => pathsFrom(vertex, earlier).size;
  return { edge, u, v, weight, seen, taken, earlier, parent: now.variable("parent").asOf(step), sizeOf };
}

/** The vertices from one up to its root. If `parent` is broken it stops short of one. */
export function climb(parent: Slot, vertex: number): number[] {
  const way = [vertex];
  for (let up = parent.at(vertex).number; parent.at(up).isSet && !way.includes(up); up = parent.at(up).number)
    way.push(up);
  return way;
}

export const rootOf = (parent: Slot, vertex: number): number => climb(parent, vertex).at(-1) as number;
