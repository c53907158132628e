// What the search has done so far, read from its calls and not from its own marks.
import type { EdgeList, Moment, Now } from "gaam";

export type Input = { edges: EdgeList };
export type Kind = "tree" | "back" | "forward" | "cross";

/** The listings' values of `state`. */
export const [NEW, OPEN, DONE] = [0, 1, 2];

/** One look along an edge. */
export interface Glance {
  readonly step: number;
  readonly u: number;
  readonly v: number;
  readonly kind: Kind;
  /** Which edge of the input it is. */
  readonly index: number;
}

export const verticesOf = ({ vertexCount }: EdgeList): number[] => [...Array(vertexCount).keys()];

export const successorsOf = ({ list }: EdgeList, vertex: number): number[] =>
  list.flatMap(([a, b]) => (a === vertex ? [b] : []));

/** The vertices whose calls are on the stack, outermost first. */
export function stackOf(now: Moment): number[] {
  const stack: number[] = [];
  for (let frame = now.frame("dfs"); frame; frame = frame.caller)
    if (frame.name === "dfs") stack.unshift(frame.argument("u").number);
  return stack;
}

function scan({ input, last }: Now<Input>): Glance[] {
  const glances: Glance[] = [];
  const enteredAt = new Map<number, number>();
  /** For each call, the edge that it last looked along. */
  const reached = new Map<number, number>();
  for (let step = 1; step <= last.step; step++) {
    const now = last.asOf(step);
    const frame = now.frame("dfs");
    if (!frame) continue;
    const [u, v] = [frame.argument("u").number, frame.variable("v").number];
    if (frame.calledAt === step) enteredAt.set(u, step);
    if (!frame.variable("v").justWritten) continue;
    const after = reached.get(frame.calledAt) ?? -1;
    const index = input.edges.list.findIndex(([a, b], at) => at > after && a === u && b === v);
    if (index < 0) continue;
    reached.set(frame.calledAt, index);
    const entered = enteredAt.get(v);
    const old = stackOf(now).includes(v) ? "back" : (entered ?? 0) > frame.calledAt ? "forward" : "cross";
    glances.push({ step, u, v, index, kind: entered === undefined ? "tree" : old });
  }
  return glances;
}

const scanned = new WeakMap<Moment, Glance[]>();

/** In order, up to this step. */
export function glancesOf(now: Now<Input>): Glance[] {
  const all = scanned.get(now.last) ?? scan(now);
  scanned.set(now.last, all);
  return all.filter(({ step }) => step <= now.step);
}

export const glanceAt = (now: Now<Input>): Glance | undefined =>
  glancesOf(now).find(({ step }) => step === now.step);
