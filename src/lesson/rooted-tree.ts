// For lessons whose input is a tree: its facts, each found from its paths and with no traversal, and its picture.
import { say } from "../locale/phrase.ts";
import type { Sheet } from "../views/sheet.ts";
import { type TreeBranch, type TreeOptions, trees } from "../views/trees.ts";
import { type EdgeList, edgeList } from "./edge-list.ts";
import { type Field, integer } from "./fields.ts";
import { grownGraph, pathsFrom, verticesOf } from "./graphs.ts";
import { shuffled } from "./numbers.ts";

export type TreeInput = { edges: EdgeList; root: number };

/** Children are in the order of their edges in the input. */
export interface RootedTree {
  readonly root: number;
  readonly preorder: readonly number[];
  readonly postorder: readonly number[];
  readonly leaves: readonly number[];
  /** The greatest depth. */
  readonly height: number;
  depth(vertex: number): number;
  /** −1 for the root. */
  parent(vertex: number): number;
  children(vertex: number): readonly number[];
  /** In pre-order, from the vertex itself. */
  subtree(vertex: number): readonly number[];
  /** From the vertex itself up to the root. A number that is no vertex has none. */
  ancestors(vertex: number): readonly number[];
}

/** The fields of a tree of up to `most` vertices. */
export const treeFields = (
  initial: EdgeList,
  most: number,
): { edges: Field<EdgeList>; root: Field<number> } => ({
  edges: edgeList({ initial, maxVertices: most, maxEdges: most, start: "root" }),
  root: integer({ initial: 0, min: 0, max: ({ edges }: Pick<TreeInput, "edges">) => edges.vertexCount - 1 }),
});

/** A `refuse` for `edges` that are no tree. It says `cycle`, with `u` and `v`, or `apart`, with `lost` and `root`. */
export function unlessTree({ edges, root }: TreeInput) {
  const closing = edges.list.find(([u, v], at) => pathsFrom(u, edges.list.slice(0, at)).has(v));
  if (closing) return { field: "edges", say: say("cycle", { u: closing[0], v: closing[1] }) };
  const reached = pathsFrom(root, edges.list);
  const lost = verticesOf(edges).find((vertex) => !reached.has(vertex));
  return lost === undefined ? undefined : { field: "edges", say: say("apart", { lost, root }) };
}

export function rootedTree({ edges, root }: TreeInput): RootedTree {
  const [vertices, paths] = [verticesOf(edges), pathsFrom(root, edges.list)];
  // A vertex's address has a letter for each edge on its way from the root: A for the first of the input.
  const letters = (vertex: number) => paths.get(vertex)?.map((edge) => 65 + edges.list.indexOf(edge)) ?? [];
  const addresses = vertices.map((vertex) => String.fromCharCode(...letters(vertex)));
  const address = (vertex: number) => addresses[vertex] ?? "?";
  const inOrder = (end: string) =>
    vertices.toSorted((u, v) => (address(u) + end < address(v) + end ? -1 : 1));
  // As in a dictionary, a word comes before its extensions, unless all end in a letter that sorts last.
  const [preorder, postorder] = [inOrder(""), inOrder("\uffff")];
  const isUnder = (vertex: number, top: number) => address(vertex).startsWith(address(top));
  const lines = vertices.map((vertex) => postorder.filter((top) => isUnder(vertex, top)));
  const ancestors = (vertex: number) => lines[vertex] ?? [];
  const parent = (vertex: number) => ancestors(vertex)[1] ?? -1;
  const depth = (vertex: number) => ancestors(vertex).length - 1;
  const subtree = (top: number) => preorder.filter((vertex) => ancestors(vertex).includes(top));
  const children = (top: number) => subtree(top).filter((vertex) => parent(vertex) === top);
  const height = Math.max(...vertices.map(depth));
  const leaves = preorder.filter((vertex) => children(vertex).length === 0);
  return { root, preorder, postorder, leaves, height, depth, parent, children, subtree, ancestors };
}

/** A tree with shuffled names, in which each vertex hangs from one of the `reach` made before it. The less that is, the deeper the tree. */
export function randomTree(
  count: number,
  reach: number,
  pick: (min: number, max: number) => number,
): TreeInput {
  const names = shuffled(count, pick);
  const named = (at: number) => names[at] ?? 0;
  const edges = grownGraph(count, (v) => [[named(pick(Math.max(0, v - reach), v - 1)), named(v), 1]]);
  return { edges, root: named(0) };
}

/** The tree, hung from its root. Its boxes go by vertex, and so by default do its texts and spots. */
export function hungTree(
  { root, leaves, height, children }: RootedTree,
  styleOf: (vertex: number) => Partial<TreeBranch>,
  options: Omit<TreeOptions, "leaves" | "levels">,
): Sheet {
  const branch = (vertex: number): TreeBranch => ({
    id: `${vertex}`,
    text: `${vertex}`,
    name: `${vertex}`,
    look: "plain",
    ...styleOf(vertex),
    children: children(vertex).map(branch),
  });
  return trees([branch(root)], { ...options, leaves: leaves.length, levels: height + 1 });
}
