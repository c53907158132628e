import type { Moment, Now, Slot } from "gaam";

export type Input = { readonly values: readonly number[] };

export interface Tree {
  readonly node: number;
  /** The true sum of its symbols' weights, whatever the listing holds. */
  readonly weight: number;
  /** Its symbols, from left to right. */
  readonly leaves: readonly number[];
  /** The bits that its edges add to the message. */
  readonly cost: number;
  readonly children: readonly Tree[];
}

export const symbolOf = (leaf: number): string => String.fromCharCode(97 + leaf);
export const nameOf = ({ leaves }: Tree): string => leaves.map(symbolOf).sort().join("");
export const nodesOf = (tree: Tree): Tree[] => [tree, ...tree.children.flatMap(nodesOf)];
export const weightsOf = (trees: readonly Tree[]): number[] => trees.map(({ weight }) => weight);

/**
 * The trees that `children` describes, in the order of their first symbols, so that their places do
 * not tell which merge next. A node that does not join two separate trees is left out.
 */
export function forestOf(now: Now<Input>, then: Moment = now): Tree[] {
  const { values } = now.input;
  let roots = values.map((weight, node): Tree => ({ node, weight, leaves: [node], cost: 0, children: [] }));
  for (const [node, pair] of then.variable("children").rows().entries()) {
    const [left, right] = pair.map((child) => roots.find((root) => root.node === child));
    if (node < values.length || !left || !right || left === right) continue;
    const [weight, leaves] = [left.weight + right.weight, [...left.leaves, ...right.leaves]];
    const merged = { node, weight, leaves, cost: left.cost + right.cost + weight, children: [left, right] };
    roots = [...roots.filter((root) => root !== left && root !== right), merged];
  }
  return roots.sort((a, b) => Math.min(...a.leaves) - Math.min(...b.leaves));
}

export const newestOf = (forest: readonly Tree[]): Tree =>
  forest.reduce((newest, tree) => (tree.node > newest.node ? tree : newest));

export const depthOf = (forest: readonly Tree[], leaf: number): number =>
  forest.flatMap(nodesOf).filter(({ leaves }) => leaves.includes(leaf)).length - 1;

/** The weight that the listing's queue holds for a root. */
export function heldFor(now: Moment, { node }: Tree): Slot | undefined {
  const entries = now.variable("forest").items();
  return entries.findLast((entry) => entry.at(1).number === node)?.at(0);
}

export const pickedOf = (now: Now<Input>): Tree[] =>
  ["left", "right"].flatMap((side) => forestOf(now).filter(({ node }) => node === now.number(side)));

/** What sentences say of the latest merge. */
export function mergeOf(now: Now<Input>) {
  const { weight, children } = newestOf(forestOf(now));
  const [left = 0, right = 0] = weightsOf(children);
  return { left, right, weight };
}
