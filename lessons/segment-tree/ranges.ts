import type { Frame, Now } from "gaam";

export type Input = {
  readonly values: readonly number[];
  readonly index: number;
  readonly value: number;
  readonly left: number;
  readonly right: number;
};

/** The cells from `lo` up to, but not including, `hi`. */
export interface Range {
  readonly lo: number;
  readonly hi: number;
}

export interface Node extends Range {
  readonly node: number;
}

export const nameOf = ({ lo, hi }: Range): string => `[${lo}, ${hi})`;
export const isInside = (inner: Range, outer: Range): boolean => outer.lo <= inner.lo && inner.hi <= outer.hi;
export const common = (a: Range, b: Range): Range => ({ lo: Math.max(a.lo, b.lo), hi: Math.min(a.hi, b.hi) });
export const sizeOf = ({ lo, hi }: Range): number => Math.max(0, hi - lo);
export const wanted = ({ left, right }: Input): Range => ({ lo: left, hi: right });
export const changed = ({ index }: Input): Range => ({ lo: index, hi: index + 1 });

export const updated = ({ values, index, value }: Input): number[] =>
  values.map((old, cell) => (cell === index ? value : old));

export const sumOf = (values: readonly number[], { lo, hi }: Range): number =>
  values.slice(lo, hi).reduce((sum, value) => sum + value, 0);

/** The whole tree, with each node before its children. */
export function nodesOf({ values }: Input): Node[] {
  const under = (node: number, lo: number, hi: number): Node[] => {
    const mid = Math.floor((lo + hi) / 2);
    const below = hi - lo > 1 ? [...under(2 * node, lo, mid), ...under(2 * node + 1, mid, hi)] : [];
    return [{ node, lo, hi }, ...below];
  };
  return under(1, 0, values.length);
}

/** The largest nodes that lie inside the query. */
export function coverOf(input: Input): Node[] {
  const inside = nodesOf(input).filter((node) => isInside(node, wanted(input)));
  return inside.filter((node) => !inside.some((other) => other !== node && isInside(node, other)));
}

export const nodeOf = (frame: Frame): Node => ({
  node: frame.argument("node").number,
  lo: frame.argument("lo").number,
  hi: frame.argument("hi").number,
});

/** The calls of `query` that have returned without going deeper: those that gave their node's sum, and the rest. */
export function stopsOf(now: Now<Input>): { taken: Frame[]; skipped: Frame[] } {
  const calls = now.calls("query");
  const callers = new Set(calls.map(({ caller }) => caller?.calledAt));
  const stops = calls.filter(
    ({ calledAt, returnedAt }) => returnedAt !== undefined && !callers.has(calledAt),
  );
  // An answer of 0 may also be a node's sum.
  const isTaken = (frame: Frame) =>
    frame.result.number !== 0 ||
    (now.variable("tree").at(nodeOf(frame).node).number === 0 && isInside(nodeOf(frame), wanted(now.input)));
  return { taken: stops.filter(isTaken), skipped: stops.filter((frame) => !isTaken(frame)) };
}

export const frameOf = (now: Now<Input>): Frame | undefined =>
  now.frame("query") ?? now.frame("update") ?? now.frame("build");

/** The node of the innermost call. */
export function current(now: Now<Input>): Node {
  const frame = frameOf(now);
  return frame ? nodeOf(frame) : { node: 1, lo: 0, hi: now.input.values.length };
}

export function isOutermost(now: Now<Input>): boolean {
  const frame = frameOf(now);
  return frame?.caller?.name !== frame?.name;
}
