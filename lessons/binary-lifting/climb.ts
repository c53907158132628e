import { type Moment, type Now, oncePerRun, onPassEnd, type Rows, rootedTree, type TreeInput } from "gaam";

export type Input = TreeInput & { queries: Rows };

/** An entry of the table is filled. */
export const FILLED = onPassEnd("solve", 2);
/** `u` alone tries a jump; both try one. */
export const [LEVELLING, CLIMBING] = [onPassEnd("lca", 1), onPassEnd("lca", 2)];

export const treeOf = oncePerRun(({ input }: Now<Input>) => rootedTree(input));

/** So many edges above a vertex, or else the root. */
export const above = (now: Now<Input>, vertex: number, edges: number): number =>
  treeOf(now).ancestors(vertex)[edges] ?? now.input.root;

/** The first ancestor of one that is an ancestor of the other. */
export function meetingOf(now: Now<Input>, u: number, v: number): number {
  const { ancestors } = treeOf(now);
  return ancestors(u).find((vertex) => ancestors(v).includes(vertex)) ?? -1;
}

/** Enough rows for the longest jump that stays in the tree. */
export const rowsNeeded = (now: Now<Input>): number => treeOf(now).height.toString(2).length;

/** The input's question that is being answered, with its true answer. */
export function queryOf(now: Now<Input>) {
  const [a = -1, b = -1] = now.input.queries[now.calls("lca").length - 1] ?? [];
  return { a, b, truth: meetingOf(now, a, b) };
}

/** At the end of a pass of either loop of `lca`: where `u` and `v` were as it began, and where they are. */
export function passOf(end: Moment) {
  const { j, u, v } = end.variables("j", "u", "v");
  const [fromU, fromV] = [u.asOf(j.writtenAt ?? end.step).number, v.asOf(j.writtenAt ?? end.step).number];
  return { size: 2 ** j.number, fromU, fromV, u: u.number, v: v.number, hasJumped: u.number !== fromU };
}

/** At the end of the pass that fills an entry: its jump, in two halves. */
export function entryOf(now: Now<Input>) {
  const [{ j, v }, up] = [now.values("j", "v"), now.variable("up")];
  return { j, v, size: 2 ** j, half: 2 ** (j - 1), middle: up.at(j - 1, v).number, top: up.at(j, v).number };
}
