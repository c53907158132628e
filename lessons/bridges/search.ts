// What the search has done so far, read from its calls and not from its own marks.
import { type EdgeList, type Moment, type Now, oncePerRun, onWrite } from "gaam";

export type Input = { edges: EdgeList };

/** A call: its vertex, the number of the edge that led to it, and where that edge came from. */
export type Visit = { u: number; cameBy: number; parent: number; step: number; end: number };

/** A write to `low[u]`: on entry, from a child, along a back edge, or along one from its upper end. */
export type Move = { kind: "enter" | "pull" | "back" | "below"; u: number; v: number; edge: number };

/** The vertices whose calls are on the stack, outermost first. */
export const stackOf = (now: Moment): number[] => now.frames("dfs").map((call) => call.argument("u").number);

export const allVisits = oncePerRun(({ last }: Now<Input>) =>
  last.calls("dfs").map(
    (call): Visit => ({
      u: call.argument("u").number,
      cameBy: call.argument("came_by").number,
      parent: call.caller?.name === "dfs" ? call.caller.argument("u").number : -1,
      step: call.calledAt,
      end: call.returnedAt ?? Number.POSITIVE_INFINITY,
    }),
  ),
);

/** In order of entry, up to this step. */
export const visitsOf = (now: Now<Input>): Visit[] => allVisits(now).filter(({ step }) => step <= now.step);

/** The innermost call's visit, and then those of its descendants so far. */
export const subtreeOf = (now: Now<Input>): [Visit, ...Visit[]] =>
  visitsOf(now).filter(({ step }) => step >= now.running("dfs").calledAt) as [Visit];

/** By step. A right run writes `low` at most once for each vertex and each end of an edge. */
export const movesOf = oncePerRun((now: Now<Input>) => {
  const { vertexCount, list } = now.input.edges;
  const steps = now.stepsOf(onWrite("low")).filter((step) => now.asOf(step).frame("dfs"));
  const moves = new Map<number, Move>();
  for (const step of steps.slice(0, vertexCount + 2 * list.length)) {
    const [call, stack] = [now.asOf(step).running("dfs"), stackOf(now.asOf(step))];
    const [u = -1, v, edge] = [stack.at(-1), call.variable("v").number, call.variable("edge").number];
    const isTree = allVisits(now).some(({ cameBy }) => cameBy === edge);
    const old = stack.includes(v) ? "back" : isTree ? "pull" : "below";
    moves.set(step, { kind: v >= 0 ? old : "enter", u, v, edge });
  }
  return moves;
});

export const moveAt = (now: Now<Input>): Move | undefined => movesOf(now).get(now.step);

/** The numbers that the sentences about a write to `low` quote. */
export function factsOf(now: Now<Input>) {
  const [{ kind, u, v }, { entry, low }] = [moveAt(now) as Move, now.variables("entry", "low")];
  const offer = kind === "enter" ? 0 : (kind === "pull" ? low : entry).at(v).number;
  return { u, v, offer, before: low.at(u).before.number, low: low.at(u).number };
}
