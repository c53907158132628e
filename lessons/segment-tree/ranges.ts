import { type Frame, type Now, sum } from "gaam";

export type Input = { values: readonly number[]; index: number; value: number; left: number; right: number };

/** The cells from `lo` up to, but not including, `hi`. */
export type Range = { lo: number; hi: number };
export type Node = Range & { node: number };

export const nameOf = ({ lo, hi }: Range): string => `[${lo}, ${hi})`;
export const isInside = (inner: Range, outer: Range): boolean => outer.lo <= inner.lo && inner.hi <= outer.hi;
export const sizeOf = ({ lo, hi }: Range): number => Math.max(0, hi - lo);
export const sumOf = (values: readonly number[], { lo, hi }: Range): number => sum(values.slice(lo, hi));
export const wanted = ({ left, right }: Input): Range => ({ lo: left, hi: right });
export const updated = ({ values, index, value }: Input): number[] => values.with(index, value);

/** The whole tree, with each node before its children. */
export function nodesOf(input: Input, node = 1, lo = 0, hi = input.values.length): Node[] {
  const mid = Math.floor((lo + hi) / 2);
  const below = hi - lo > 1 ? [nodesOf(input, 2 * node, lo, mid), nodesOf(input, 2 * node + 1, mid, hi)] : [];
  return [{ node, lo, hi }, ...below.flat()];
}

/** The largest nodes that lie inside the query. */
export function coverOf(input: Input): Node[] {
  const inside = nodesOf(input).filter((node) => isInside(node, wanted(input)));
  return inside.filter((node) => !inside.some((other) => other !== node && isInside(node, other)));
}

export const nodeOf = (call: Frame): Node => call.values("node", "lo", "hi");

/** The calls of `query` that have returned without going deeper: those that gave their node's sum, and the rest. */
export function stopsOf(now: Now<Input>): { taken: Frame[]; skipped: Frame[] } {
  const callers = new Set(now.calls("query").map(({ caller }) => caller?.calledAt));
  const stops = now.calls("query").filter(({ calledAt, returnedAt }) => returnedAt && !callers.has(calledAt));
  // An answer of 0 may also be a node's sum.
  const holdsZero = (range: Node) =>
    now.variable("tree").at(range.node).number === 0 && isInside(range, wanted(now.input));
  const isTaken = (call: Frame) => call.result.number !== 0 || holdsZero(nodeOf(call));
  return { taken: stops.filter(isTaken), skipped: stops.filter((call) => !isTaken(call)) };
}

export const frameOf = (now: Now<Input>): Frame | undefined =>
  now.frame("query") ?? now.frame("update") ?? now.frame("build");

/** The node of the innermost call. */
export const current = (now: Now<Input>): Node => nodeOf(frameOf(now) as Frame);

export const isOutermost = (now: Now<Input>): boolean => frameOf(now)?.caller?.name !== frameOf(now)?.name;
