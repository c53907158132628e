import type { EdgeList, Now, Slot } from "gaam";

export type Input = { edges: EdgeList; source: number };

export const LIMITS = { vertices: 20, weight: 1_000_000 };

/** A number that no path could reach, such as `10**18`, stands for infinity. */
export const distanceIn = ({ number }: Slot): number =>
  number > LIMITS.vertices * LIMITS.weight ? Number.POSITIVE_INFINITY : number;

/** By Bellman and Ford's method, which needs no order. Paths go on only from vertices that pass `through`. */
export function shortest(
  { edges: { vertexCount: count, list: edges }, source }: Input,
  through: (vertex: number) => boolean = () => true,
): number[] {
  const distances = Array.from({ length: count }, (_, vertex) =>
    vertex === source ? 0 : Number.POSITIVE_INFINITY,
  );
  const offer = (from: number, to: number, weight: number) => {
    if (through(from))
      distances[to] = Math.min(distances[to] as number, (distances[from] as number) + weight);
  };
  for (let round = 0; round < count; round++) {
    for (const [u, v, weight] of edges) {
      offer(u, v, weight);
      offer(v, u, weight);
    }
  }
  return distances;
}

export const distanceText = (distance: number): string =>
  distance === Number.POSITIVE_INFINITY ? "∞" : `${distance}`;

/** By Floyd and Warshall's method, which shares nothing with the listing or with the invariants. */
export function isRight({ input: { edges, source }, result }: Now<Input>): boolean {
  const vertices = Array.from({ length: edges.vertexCount }, (_, vertex) => vertex);
  const table = vertices.map((a) => vertices.map((b) => (a === b ? 0 : Number.POSITIVE_INFINITY)));
  const between = (a: number, b: number) => table[a]?.[b] as number;
  const offer = (a: number, b: number, length: number) => {
    (table[a] as number[])[b] = Math.min(between(a, b), length);
  };
  for (const [a, b, weight] of edges.list) {
    offer(a, b, weight);
    offer(b, a, weight);
  }
  for (const via of vertices)
    for (const a of vertices) for (const b of vertices) offer(a, b, between(a, via) + between(via, b));
  return (
    result.length === vertices.length &&
    vertices.every((v) => distanceIn(result.at(v)) === between(source, v))
  );
}
