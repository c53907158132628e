// Facts about a lesson's graph, each found by its definition.
import type { Edge } from "../views/graph.ts";
import type { EdgeList } from "./edge-list.ts";
import { upTo } from "./numbers.ts";

export const verticesOf = ({ vertexCount }: EdgeList): number[] => upTo(vertexCount);

/** Whether an edge is between two vertices, either way. */
export const joins = ([a, b]: Edge, u: number, v: number): boolean =>
  (a === u && b === v) || (a === v && b === u);

export const neighboursOf = ({ list }: EdgeList, vertex: number): number[] =>
  list.flatMap(([a, b]) => (a === vertex ? [b] : b === vertex ? [a] : []));

export const successorsOf = ({ list }: EdgeList, vertex: number): number[] =>
  list.flatMap(([a, b]) => (a === vertex ? [b] : []));

/** The vertices at each distance from `source`: a layer is whatever is new next to the one before. */
export function layersOf(edges: EdgeList, source: number, next = neighboursOf): number[][] {
  const layers: number[][] = [];
  for (let layer = [source]; layer.length > 0; ) {
    layers.push(layer);
    const near = new Set(layers.flat());
    layer = [...new Set(layer.flatMap((u) => next(edges, u)))].filter((v) => !near.has(v));
  }
  return layers;
}

/** Columns for `layered`: the source's layers, then those of each part of the graph that it cannot reach. */
export function columnsOf(edges: EdgeList, source: number): number[][] {
  const columns = layersOf(edges, source);
  const reached = columns.length;
  for (const start of verticesOf(edges))
    for (const [depth, layer] of columns.flat().includes(start) ? [] : layersOf(edges, start).entries())
      columns[reached + depth] = [...(columns[reached + depth] ?? []), ...layer];
  return columns;
}

/** For each vertex that the edges join to `start`, the edges of a path to it. */
export function pathsFrom(start: number, edges: readonly Edge[]): Map<number, Edge[]> {
  const paths = new Map<number, Edge[]>([[start, []]]);
  for (const [vertex, path] of paths)
    for (const edge of edges) {
      const next = edge[0] === vertex ? edge[1] : edge[1] === vertex ? edge[0] : vertex;
      if (!paths.has(next)) paths.set(next, [...path, edge]);
    }
  return paths;
}

/** An edge's name as a spot: `0-1`. Parallel edges add their weights, and equal ones primes. */
export function edgeName(edge: Edge, list: readonly Edge[]): string {
  const [u, v, weight] = edge;
  const parallel = list.filter((other) => joins(other, u, v));
  // A copy of an edge is not in the list, and is named as the first of its equals.
  const rank = Math.max(0, parallel.filter((other) => `${other}` === `${edge}`).indexOf(edge));
  return parallel.length > 1 ? `${u}-${v} (${weight})${"'".repeat(rank)}` : `${u}-${v}`;
}

/** A graph made by `edgesAt`, which gives the edges from each vertex after the first back to earlier ones. Near numbers draw well. */
export const grownGraph = (vertexCount: number, edgesAt: (vertex: number) => readonly Edge[]): EdgeList => ({
  vertexCount,
  list: upTo(vertexCount, 1).flatMap(edgesAt),
});
