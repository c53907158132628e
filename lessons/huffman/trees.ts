import type { Moment, Slot } from "gaam";

export type Input = { readonly values: readonly number[] };

export interface Tree {
  readonly node: number;
  /** The true sum of its symbols' weights, whatever the listing holds. */
  readonly weight: number;
  /** Its symbols, from left to right. */
  readonly leaves: readonly number[];
  /** The bits that its edges add to the message. */
  readonly cost: number;
  readonly height: number;
  readonly children: readonly Tree[];
}

export const symbolOf = (leaf: number): string => String.fromCharCode(97 + leaf);
export const nameOf = ({ leaves }: Tree): string => leaves.map(symbolOf).sort().join("");
export const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);
export const textOf = (slot: Slot): string => (slot.kind === "text" ? slot.text.slice(1, -1) : slot.text);
export const nodesOf = (tree: Tree): Tree[] => [tree, ...tree.children.flatMap(nodesOf)];
export const byWeight = (trees: readonly Tree[]): Tree[] => [...trees].sort((a, b) => a.weight - b.weight);

/**
 * The trees that `children` describes, in the order of their first symbols, so that their places do
 * not tell which merge next. A node that does not join two separate trees is left out.
 */
export function forestOf(now: Moment, { values }: Input): Tree[] {
  const roots = new Map<number, Tree>(
    values.map((weight, node) => [node, { node, weight, leaves: [node], cost: 0, height: 0, children: [] }]),
  );
  for (const [node, pair] of now.variable("children").items().entries()) {
    const [left, right] = pair.items().map((child) => roots.get(child.number));
    if (node < values.length || !left || !right || left === right) continue;
    roots.delete(left.node);
    roots.delete(right.node);
    const weight = left.weight + right.weight;
    roots.set(node, {
      node,
      weight,
      leaves: [...left.leaves, ...right.leaves],
      cost: left.cost + right.cost + weight,
      height: 1 + Math.max(left.height, right.height),
      children: [left, right],
    });
  }
  return [...roots.values()].sort((a, b) => Math.min(...a.leaves) - Math.min(...b.leaves));
}

export const newestOf = (forest: readonly Tree[]): Tree =>
  forest.reduce((newest, tree) => (tree.node > newest.node ? tree : newest));

export const depthOf = (forest: readonly Tree[], leaf: number): number =>
  forest.flatMap(nodesOf).filter(({ leaves }) => leaves.includes(leaf)).length - 1;

/** The entries of the listing's queue, by root. */
export const queueOf = (now: Moment): Map<number, Slot> =>
  new Map(
    now
      .variable("forest")
      .items()
      .map((entry) => [entry.at(1).number, entry.at(0)]),
  );
