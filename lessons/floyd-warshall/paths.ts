// What is true of the graph's paths, whatever the run says.
import { type EdgeList, type Now, type Slot, say, verticesOf } from "gaam";

export type Input = { edges: EdgeList };

const FAR = Number.POSITIVE_INFINITY;

/** A huge power of ten stands for infinity, but a little less than it is just a wrong number. */
export const distanceIn = ({ integer, number }: Slot): number =>
  /^10{9,}$/.test(`${integer}`) ? FAR : number;

/** By Bellman and Ford's method: the shortest paths from `source` that stop only at the first `stops` vertices. */
export function shortestFrom(edges: EdgeList, source: number, stops: number): number[] {
  const lengths = verticesOf(edges).map((vertex) => (vertex === source ? 0 : FAR));
  const usable = edges.list.filter(([u]) => u === source || u < stops);
  for (const [u, v, weight] of lengths.flatMap(() => usable))
    lengths[v] = Math.min(lengths[v] ?? FAR, (lengths[u] ?? FAR) + weight);
  return lengths;
}

export function refuse({ edges }: Input) {
  const vertex = verticesOf(edges).find((v) => (shortestFrom(edges, v, edges.vertexCount)[v] ?? 0) < 0);
  return vertex === undefined ? undefined : { field: "edges", say: say("negativeCycle", { vertex }) };
}

/** A row is right exactly when no edge improves it, and each finite entry is the length of a real path. */
function isRightRow(edges: EdgeList, source: number, row: readonly number[]): boolean {
  const [at, reached] = [(vertex: number) => row[vertex] ?? Number.NaN, new Set([source])];
  for (const vertex of reached)
    for (const [u, v, weight] of edges.list) if (u === vertex && at(u) + weight === at(v)) reached.add(v);
  return (
    row.length === edges.vertexCount &&
    at(source) === 0 &&
    row.every((length, vertex) => length === FAR || reached.has(vertex)) &&
    edges.list.every(([u, v, weight]) => at(v) <= at(u) + weight)
  );
}

export const accepts = ({ input: { edges }, result }: Now<Input>): boolean =>
  result.kind === "sequence" &&
  result.length === edges.vertexCount &&
  result
    .items()
    .every(
      (row, source) => row.kind === "sequence" && isRightRow(edges, source, row.items().map(distanceIn)),
    );
