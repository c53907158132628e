import { type EdgeList, joins, type Now, type Slot, verticesOf } from "gaam";

export type Input = { edges: EdgeList; source: number };

export const LIMITS = { vertices: 20, weight: 1_000_000 };
const FAR = Number.POSITIVE_INFINITY;

/** A number that no path could reach, such as `10**18`, stands for infinity. */
export const distanceIn = ({ number }: Slot): number =>
  number > LIMITS.vertices * LIMITS.weight ? FAR : number;

export const estimatesOf = (now: Now<Input>): number[] => now.variable("dist").items().map(distanceIn);

/** By Bellman and Ford's method, which needs no order. Paths go on only from vertices that pass `through`. */
export function shortest({ edges, source }: Input, through = (_vertex: number) => true): number[] {
  const distances = verticesOf(edges).map((vertex) => (vertex === source ? 0 : FAR));
  const offer = (from: number, to: number, weight: number) => {
    if (through(from)) distances[to] = Math.min(distances[to] ?? FAR, (distances[from] ?? FAR) + weight);
  };
  for (const [u, v, weight] of verticesOf(edges).flatMap(() => edges.list)) {
    offer(u, v, weight);
    offer(v, u, weight);
  }
  return distances;
}

/** By Floyd and Warshall's method, which shares nothing with the listing or with the invariants. */
export function accepts({ input: { edges, source }, result }: Now<Input>): boolean {
  const vertices = verticesOf(edges);
  const direct = (a: number, b: number) =>
    edges.list.filter((edge) => joins(edge, a, b)).map((edge) => edge[2]);
  let table = vertices.map((a) => vertices.map((b) => (a === b ? 0 : Math.min(...direct(a, b)))));
  for (const via of vertices)
    table = table.map((row) =>
      row.map((old, b) => Math.min(old, (row[via] ?? FAR) + (table[via]?.[b] ?? FAR))),
    );
  return (
    result.length === vertices.length &&
    vertices.every((v) => distanceIn(result.at(v)) === table[source]?.[v])
  );
}
