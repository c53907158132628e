// What is true of the graph's walks, whatever the run says.
import { type EdgeList, type Now, type Slot, upTo, verticesOf } from "gaam";

export type Input = { edges: EdgeList; source: number };

const FAR = Number.POSITIVE_INFINITY;

/** A huge power of ten stands for infinity, but a little less than it is just a wrong number. */
export const distanceIn = ({ integer, number }: Slot): number =>
  /^10{9,}$/.test(`${integer}`) ? FAR : number;

/** For each vertex, the shortest walk to it from the source that has at most `most` edges. */
export function bestWithin({ edges, source }: Input, most: number): number[] {
  const lengthened = (shorter: number[]) =>
    shorter.map((length, vertex) =>
      Math.min(
        length,
        ...edges.list.map(([u, v, weight]) => (v === vertex ? (shorter[u] ?? FAR) + weight : FAR)),
      ),
    );
  return upTo(most).reduce(
    lengthened,
    verticesOf(edges).map((vertex) => (vertex === source ? 0 : FAR)),
  );
}

/** By Floyd and Warshall's method: the distances, or none if the source reaches a negative cycle. */
export function answerTo({ edges, source }: Input): number[] {
  const vertices = verticesOf(edges);
  const direct = (a: number, b: number) =>
    edges.list.filter(([u, v]) => u === a && v === b).map((edge) => edge[2]);
  let table = vertices.map((a) => vertices.map((b) => Math.min(a === b ? 0 : FAR, ...direct(a, b))));
  for (const via of vertices)
    table = table.map((row) =>
      row.map((old, b) => Math.min(old, (row[via] ?? FAR) + (table[via]?.[b] ?? FAR))),
    );
  const distances = table[source] ?? [];
  return distances.some((length, v) => length < FAR && (table[v]?.[v] ?? 0) < 0) ? [] : distances;
}

export function accepts({ input, result }: Now<Input>): boolean {
  const answer = answerTo(input);
  return (
    result.kind === "sequence" &&
    result.length === answer.length &&
    answer.every((length, vertex) => distanceIn(result.at(vertex)) === length)
  );
}
