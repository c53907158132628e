import type { EdgeList } from "gaam";

export type Input = { edges: EdgeList; source: number };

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
