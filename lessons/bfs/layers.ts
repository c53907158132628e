import type { EdgeList, Now } from "gaam";

export type Input = { edges: EdgeList; source: number };

export const verticesOf = ({ vertexCount }: EdgeList): number[] => [...Array(vertexCount).keys()];

export const neighboursOf = ({ list }: EdgeList, vertex: number): number[] =>
  list.flatMap(([a, b]) => (a === vertex ? [b] : b === vertex ? [a] : []));

/** The vertices at each distance, by the definition: a layer is whatever is new next to the one before. */
export function layersOf({ edges, source }: Input): number[][] {
  const layers: number[][] = [];
  for (let layer = [source]; layer.length > 0; ) {
    layers.push(layer);
    const near = new Set(layers.flat());
    layer = [...new Set(layer.flatMap((u) => neighboursOf(edges, u)))].filter((v) => !near.has(v));
  }
  return layers;
}

/** −1 for a vertex that is out of reach. */
export function distancesOf(input: Input): number[] {
  const layers = layersOf(input);
  return verticesOf(input.edges).map((vertex) => layers.findIndex((layer) => layer.includes(vertex)));
}

/**
 * Searches nothing. Labels are the distances exactly when the source has 0, no edge skips a label or
 * leaves the labelled vertices, and every other of those has a neighbour that is one nearer.
 */
export function isRight({ input: { edges, source }, result }: Now<Input>): boolean {
  const label = (vertex: number) => result.at(vertex).number;
  const fits = (vertex: number) => {
    const [own, around] = [label(vertex), neighboursOf(edges, vertex).map(label)];
    if (own === -1) return true;
    const hasWayBack = vertex === source || (own > 0 && around.includes(own - 1));
    return hasWayBack && around.every((other) => other >= 0 && other <= own + 1);
  };
  return result.length === edges.vertexCount && label(source) === 0 && verticesOf(edges).every(fits);
}
