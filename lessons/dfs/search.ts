// What the search has done so far, read from its calls and not from its own marks.
import { type EdgeList, type Moment, type Now, oncePerRun, onWrite } from "gaam";

export type Input = { edges: EdgeList };
export type Kind = "tree" | "back" | "forward" | "cross";

/** The listings' values of `state`. */
export const [NEW, OPEN, DONE] = [0, 1, 2];

/** One look along the input's edge of an `index`. */
export type Glance = { step: number; u: number; v: number; kind: Kind; index: number };

/** The vertices whose calls are on the stack, outermost first. */
export const stackOf = (now: Moment): number[] => now.frames("dfs").map((call) => call.argument("u").number);

const allGlances = oncePerRun((now: Now<Input>) => {
  /** For each call, the edge that it last looked along. */
  const reached = new Map<number, number>();
  return now.stepsOf(onWrite("v")).flatMap((step): Glance[] => {
    const [then, call] = [now.asOf(step), now.asOf(step).frame("dfs")];
    const [u = -1, v, after = -1] = [
      stackOf(then).at(-1),
      then.number("v"),
      reached.get(call?.calledAt ?? 0),
    ];
    const index = now.input.edges.list.findIndex(([a, b], at) => at > after && a === u && b === v);
    if (!call || index < 0) return [];
    reached.set(call.calledAt, index);
    const entered = then.calls("dfs").findLast((each) => each.argument("u").number === v)?.calledAt ?? 0;
    const old = stackOf(then).includes(v) ? "back" : entered > call.calledAt ? "forward" : "cross";
    return [{ step, u, v, index, kind: entered > 0 ? old : "tree" }];
  });
});

/** In order, up to this step. */
export const glancesOf = (now: Now<Input>): Glance[] =>
  allGlances(now).filter(({ step }) => step <= now.step);

export const glanceAt = (now: Now<Input>): Glance | undefined =>
  allGlances(now).find(({ step }) => step === now.step);
