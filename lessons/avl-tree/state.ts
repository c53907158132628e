import type { Frame, Moment, Now, Slot } from "gaam";

export type Input = { readonly keys: readonly number[] };

export interface Tree {
  readonly link: Slot;
  readonly key: number;
  /** Counted from the links, whatever the node has stored. */
  readonly height: number;
  readonly children: readonly (Tree | undefined)[];
}

export const heightOf = (tree: Tree | undefined): number => tree?.height ?? 0;

/** A node that is met again is left out, so that an edited listing's cycle ends. */
export function treeOf(link: Slot, met: Slot[] = []): Tree | undefined {
  const key = link.at("key").number;
  if (Number.isNaN(key) || met.some((other) => other.equals(link))) return undefined;
  met.push(link);
  const children = [0, 1].map((side) => treeOf(link.at("child", side), met));
  return { link, key, children, height: 1 + Math.max(...children.map(heightOf)) };
}

/** From left to right. */
export const nodesOf = (tree: Tree | undefined): Tree[] =>
  tree ? [...nodesOf(tree.children[0]), tree, ...nodesOf(tree.children[1])] : [];

export const keysOf = (tree: Tree | undefined): number[] => nodesOf(tree).map(({ key }) => key);
export const givenTo = (call: Frame | undefined) => call && treeOf(call.argument("node"));

export function sidesOf(tree: Tree | undefined) {
  const [left = 0, right = 0] = tree?.children.map(heightOf) ?? [];
  return { key: tree?.key ?? 0, left, right, isTipped: Math.abs(left - right) > 1 };
}

/** The calls of `insert` that the entry has made, one for each key. */
export const insertionsBy = (now: Moment) =>
  now.calls("insert").filter(({ caller }) => caller?.name !== "insert");

/** The latest insertion: its key, its rotations so far, and the node that called for them. */
export function insertionOf(now: Now<Input>) {
  const calls = insertionsBy(now);
  const [key = 0, before] = [now.input.keys[calls.length - 1], givenTo(calls.at(-1))];
  const turns = now.calls("rotate").filter(({ calledAt }) => calledAt > (calls.at(-1)?.calledAt ?? 0));
  const tipped = givenTo(turns[0]?.caller);
  const isZigzag = givenTo(turns[0])?.key !== tipped?.key;
  return { key, before, isNew: !keysOf(before).includes(key), turns, tipped, isZigzag };
}

/** A rotation's two nodes, and the keys of its three subtrees from left to right. */
export function partsOf(turn: Frame) {
  const [node, { side }] = [givenTo(turn), turn.values("side")];
  const top = node?.children[side];
  const subtrees = [top?.children[side], top?.children[1 - side], node?.children[1 - side]].map(keysOf);
  return { node: node?.key ?? 0, top: top?.key ?? 0, subtrees: side ? subtrees.toReversed() : subtrees };
}
