// The tree that a run has grown so far, and what the best tree weighs.
import {
  type Edge,
  type EdgeList,
  joins,
  type Now,
  onPassEnd,
  pathsFrom,
  type Slot,
  sum,
  verticesOf,
} from "gaam";

export type Input = { edges: EdgeList; start: number };

export const HEAVIEST = 1_000_000;
export const [turnEnd, edgeEnd] = [onPassEnd("prim", 1), onPassEnd("prim", 2)];

/** A number far beyond any weight, such as `10**18`, stands for infinity. */
export const costIn = ({ number }: Slot): number =>
  number > 100 * HEAVIEST ? Number.POSITIVE_INFINITY : number;

export const weightOf = (edges: readonly Edge[]): number => sum(edges.map((edge) => edge[2]));

export const treeOf = (now: Now<Input>): number[] =>
  verticesOf(now.input.edges).filter((vertex) => now.variable("in_tree").at(vertex).boolean);

export const cutOf = ({ list }: EdgeList, tree: readonly number[]): Edge[] =>
  list.filter(([a, b]) => tree.includes(a) !== tree.includes(b));

/** The edge that a vertex's `parent` and `cost` stand for, if the graph has one. */
export function edgeTo(now: Now<Input>, vertex: number): Edge | undefined {
  const { parent, cost } = now.variables("parent", "cost");
  return now.input.edges.list.find(
    (edge) => joins(edge, parent.at(vertex).number, vertex) && edge[2] === cost.at(vertex).number,
  );
}

/** The edges that can be reached from the start, lightest first. */
function pieceOf({ edges: { list }, start }: Input): Edge[] {
  const reached = pathsFrom(start, list);
  return list.filter(([a]) => reached.has(a)).sort((a, b) => a[2] - b[2]);
}

/** By Kruskal's method: the weight of the lightest tree that spans the start's piece and holds the `forced` edges. */
export function lightestWith(input: Input, forced: readonly Edge[]): number {
  const chosen = [...forced];
  for (const edge of pieceOf(input)) if (!pathsFrom(edge[0], chosen).has(edge[1])) chosen.push(edge);
  return weightOf(chosen);
}

/** From the heaviest edge down, drops each that lies on a cycle. What is left is a minimum tree. */
export function accepts({ input, result }: Now<Input>): boolean {
  let kept = pieceOf(input);
  for (const edge of kept.toReversed()) {
    const rest = kept.toSpliced(kept.indexOf(edge), 1);
    if (pathsFrom(edge[0], rest).has(edge[1])) kept = rest;
  }
  return (
    result.kind === "sequence" &&
    result.length === 2 &&
    result.at(0).number === weightOf(kept) &&
    result.at(1).number === kept.length + 1
  );
}
