import { type Frame, type Now, oncePerRun, type Rows, sum, upTo } from "gaam";

export type Input = { n: number; requests: Rows };

/** The cells from `lo` up to, but not including, `hi`. */
export type Range = { lo: number; hi: number };
export type Node = Range & { node: number };

export const nameOf = ({ lo, hi }: Range): string => `[${lo}, ${hi})`;
export const signed = (amount: number): string => (amount < 0 ? `${amount}` : `+${amount}`);
export const isInside = (inner: Range, outer: Range): boolean => outer.lo <= inner.lo && inner.hi <= outer.hi;
export const sumOf = (cells: readonly number[], { lo, hi }: Range): number => sum(cells.slice(lo, hi));

function subtree(node: number, lo: number, hi: number): Node[] {
  const mid = Math.floor((lo + hi) / 2);
  const below = hi - lo > 1 ? [...subtree(2 * node, lo, mid), ...subtree(2 * node + 1, mid, hi)] : [];
  return [{ node, lo, hi }, ...below];
}

/** The whole tree, with each node before its children. */
export const nodesOf = oncePerRun(({ input }: Now<Input>) => subtree(1, 0, input.n));

export const nodesAbove = (now: Now<Input>, range: Node): Node[] =>
  nodesOf(now).filter((other) => other.node !== range.node && isInside(range, other));

/** Each request, with the plain array as it is before and after it. */
export const requestsOf = oncePerRun(({ input: { n, requests } }: Now<Input>) => {
  let after = upTo(n).map(() => 0);
  return requests.map(([lo = 0, hi = 0, amount = 0]) => {
    const before = after;
    after = before.map((value, cell) => (lo <= cell && cell < hi ? value + amount : value));
    return { lo, hi, amount, before, after };
  });
});

/** The calls that `solve` has made so far: one for each request. */
export const outerCalls = (now: Now<Input>): Frame[] =>
  now.calls("add").filter(({ caller }) => caller?.name !== "add");

export const requestOf = (now: Now<Input>) =>
  requestsOf(now)[outerCalls(now).length - 1] ?? { lo: 0, hi: 0, amount: 0, before: [], after: [] };

export const isOutermost = (now: Now<Input>): boolean => now.frames("add").length === 1;

/** The node of the innermost call. */
export const current = (now: Now<Input>): Node => now.running("add").values("node", "lo", "hi");

/** The largest nodes that lie inside the request. */
export function coverOf(now: Now<Input>): Node[] {
  const request = requestOf(now);
  const inside = nodesOf(now).filter((node) => isInside(node, request));
  return inside.filter((node) => !inside.some((other) => other !== node && isInside(node, other)));
}
