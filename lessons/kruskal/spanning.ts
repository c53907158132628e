// Facts about spanning forests, found with no sorting and no disjoint sets.
import type { Edge, EdgeList, Now, Slot } from "gaam";

export type Input = { edges: EdgeList };

export const verticesOf = ({ vertexCount }: EdgeList): number[] => [...Array(vertexCount).keys()];

export const weightOf = (edges: readonly Edge[]): number => edges.reduce((sum, edge) => sum + edge[2], 0);

/** For each vertex that the edges join to `start`, the edges of a path to it. */
export function pathsFrom(start: number, edges: readonly Edge[]): Map<number, Edge[]> {
  const paths = new Map<number, Edge[]>([[start, []]]);
  for (const [vertex, path] of paths) {
    for (const edge of edges) {
      const next = edge[0] === vertex ? edge[1] : edge[1] === vertex ? edge[0] : vertex;
      if (!paths.has(next)) paths.set(next, [...path, edge]);
    }
  }
  return paths;
}

export const areJoined = (u: number, v: number, edges: readonly Edge[]): boolean =>
  pathsFrom(u, edges).has(v);

/** The lightest edge of the graph between each pair of a list, or nothing where there is none. */
export const edgesFor = (pairs: Slot, { list }: EdgeList): (Edge | undefined)[] =>
  pairs.items().map((pair) => {
    const [u, v] = [pair.at(0).number, pair.at(1).number];
    const between = list.filter(([a, b]) => (a === u && b === v) || (a === v && b === u));
    return between.find((edge) => between.every((other) => other[2] >= edge[2]));
  });

/** By Prim's method: the weight of the lightest spanning forest that holds the `forced` edges, which have no cycle. */
export function lightestWith(edges: EdgeList, forced: readonly Edge[]): number {
  const reached = new Set<number>();
  const cost = (edge: Edge) => (forced.includes(edge) ? Number.NEGATIVE_INFINITY : edge[2]);
  const leaving = () => edges.list.filter(([u, v]) => reached.has(u) !== reached.has(v));
  let total = 0;
  for (const start of verticesOf(edges)) {
    reached.add(start);
    for (let options = leaving(); options.length > 0; options = leaving()) {
      const [u, v, weight] = options.reduce((best, edge) => (cost(edge) < cost(best) ? edge : best));
      reached.add(u).add(v);
      total += weight;
    }
  }
  return total;
}

/** A forest is spanning and minimum exactly when it joins the ends of each edge by edges that are no heavier. */
export function isRight({ input: { edges }, result }: Now<Input>): boolean {
  const forest = edgesFor(result.at(1), edges);
  if (!forest.every((edge) => edge !== undefined)) return false;
  return (
    result.length === 2 &&
    result.at(1).kind === "sequence" &&
    result
      .at(1)
      .items()
      .every(({ length }) => length === 2) &&
    result.at(0).number === weightOf(forest) &&
    forest.every(([u, v], at) => !areJoined(u, v, forest.slice(0, at))) &&
    edges.list.every(([u, v, weight]) =>
      areJoined(
        u,
        v,
        forest.filter((edge) => edge[2] <= weight),
      ),
    )
  );
}
