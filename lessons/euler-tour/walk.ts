// The walk so far, read from how the stack changed in each pass of the main loop.
import { type EdgeList, type Now, oncePerRun, onPassEnd, onWrite, verticesOf } from "gaam";

export type Input = { edges: EdgeList };

/** One crossing of the edge of a number. */
export type Leg = { edge: number; from: number; to: number };

export interface Pass {
  readonly step: number;
  readonly kind: "walk" | "finish" | "skip";
  /** The top of the stack when it began. */
  readonly u: number;
  /** The legs between the vertices of the stack, and those taken off it, in that order. */
  readonly trail: readonly Leg[];
  readonly retired: readonly Leg[];
}

export const MAIN_LOOP = onPassEnd("euler_tour", 3);
const START: Pass = { step: 0, kind: "skip", u: 0, trail: [], retired: [] };

export const passesOf = oncePerRun((now: Now<Input>) => {
  const [passes, picks] = [[START], now.stepsOf(onWrite("edge"))];
  // A right run has at most 3m + 1 passes, and one that has more breaks an invariant before this many.
  for (const step of now.stepsOf(MAIN_LOOP).slice(0, 4 * now.input.edges.list.length + 2)) {
    const [{ trail, retired }, stack] = [passes.at(-1) as Pass, now.asOf(step).numbers("stack")];
    const u = trail.at(-1)?.to ?? 0;
    const edge = now.asOf(picks.findLast((each) => each <= step) ?? step).number("edge");
    if (stack.length > trail.length + 1)
      passes.push({
        step,
        kind: "walk",
        u,
        retired,
        trail: [...trail, { edge, from: u, to: stack.at(-1) ?? 0 }],
      });
    else if (stack.length > trail.length) passes.push({ step, kind: "skip", u, trail, retired });
    else
      passes.push({
        step,
        kind: "finish",
        u,
        trail: trail.slice(0, -1),
        retired: [...retired, ...trail.slice(-1)],
      });
  }
  return passes;
});

/** The last pass that has ended by a step. */
export const passOf = (now: Now<Input>, step = now.step): Pass =>
  passesOf(now).findLast((pass) => pass.step <= step) ?? START;

/** The numbers of the edges at a vertex that were not walked by the end of a pass. */
export const unusedAt = ({ list }: EdgeList, { trail, retired }: Pass, u: number): number[] =>
  list.flatMap(([a, b], index) =>
    (a === u || b === u) && [...trail, ...retired].every(({ edge }) => edge !== index) ? index : [],
  );

export const degreeOf = ({ list }: EdgeList, u: number): number =>
  list.filter(([a]) => a === u).length + list.filter(([, b]) => b === u).length;

export const oddVertexOf = (edges: EdgeList): number | undefined =>
  verticesOf(edges).find((u) => degreeOf(edges, u) % 2 === 1);
