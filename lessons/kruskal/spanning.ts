// Facts about spanning forests, found with no sorting and no disjoint sets.
import { type Edge, type EdgeList, joins, type Now, pathsFrom, type Slot, sum, verticesOf } from "gaam";

export type Input = { edges: EdgeList };

export const weightOf = (edges: readonly Edge[]): number => sum(edges.map((edge) => edge[2]));

export const areJoined = ([u, v]: Edge, edges: readonly Edge[]): boolean => pathsFrom(u, edges).has(v);

/** The first edge that closes a cycle with those before it. */
export const closingIn = (edges: readonly Edge[]) =>
  edges.find((edge, at) => areJoined(edge, edges.slice(0, at)));

/** The lightest edge of the graph between each pair of a list, or nothing where there is none. */
export const edgesFor = (pairs: Slot, { list }: EdgeList): (Edge | undefined)[] =>
  pairs
    .rows()
    .map(([u = -1, v = -1]) => list.filter((edge) => joins(edge, u, v)).sort((a, b) => a[2] - b[2])[0]);

/** By Prim's method: the weight of the lightest spanning forest that holds the `forced` edges, which have no cycle. */
export function lightestWith(edges: EdgeList, forced: readonly Edge[]): number {
  const [reached, forest] = [new Set<number>(), [] as Edge[]];
  const cost = (edge: Edge) => (forced.includes(edge) ? Number.NEGATIVE_INFINITY : edge[2]);
  const leaving = () => edges.list.filter(([u, v]) => reached.has(u) !== reached.has(v));
  for (const start of verticesOf(edges))
    for (reached.add(start); leaving().length > 0; ) {
      const edge = leaving().reduce((best, other) => (cost(other) < cost(best) ? other : best));
      reached.add(edge[0]).add(edge[1]);
      forest.push(edge);
    }
  return weightOf(forest);
}

/** A forest is spanning and minimum exactly when it joins the ends of each edge by edges that are no heavier. */
export function accepts({ input: { edges }, result }: Now<Input>): boolean {
  const [pairs, forest] = [result.at(1), edgesFor(result.at(1), edges)];
  const isShaped =
    result.length === 2 && pairs.kind === "sequence" && pairs.items().every(({ length }) => length === 2);
  if (!isShaped || !forest.every((edge) => edge !== undefined)) return false;
  const upTo = (weight: number) => forest.filter((edge) => edge[2] <= weight);
  const isLeast = edges.list.every((edge) => areJoined(edge, upTo(edge[2])));
  return result.at(0).number === weightOf(forest) && !closingIn(forest) && isLeast;
}
