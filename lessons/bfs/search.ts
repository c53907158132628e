import { type EdgeList, layersOf, type Now, neighboursOf, verticesOf } from "gaam";

export type Input = { edges: EdgeList; source: number };

/** −1 for a vertex that is out of reach. */
export function distancesOf({ edges, source }: Input): number[] {
  const layers = layersOf(edges, source);
  return verticesOf(edges).map((vertex) => layers.findIndex((layer) => layer.includes(vertex)));
}

/** Whether the neighbour in hand has just been given its distance. */
export const isNew = (now: Now<Input>): boolean =>
  now.variable("dist").at(now.number("v")).isNewerThan(now.variable("v"));

/**
 * Searches nothing. Labels are the distances exactly when the source has 0, no edge skips a label or
 * leaves the labelled vertices, and every other of those has a neighbour that is one nearer.
 */
export function accepts({ input: { edges, source }, result }: Now<Input>): boolean {
  const label = (vertex: number) => result.at(vertex).number;
  const fits = (vertex: number) => {
    const [own, around] = [label(vertex), neighboursOf(edges, vertex).map(label)];
    const hasWayBack = vertex === source || (own > 0 && around.includes(own - 1));
    return own === -1 || (hasWayBack && around.every((other) => other >= 0 && other <= own + 1));
  };
  return result.length === edges.vertexCount && label(source) === 0 && verticesOf(edges).every(fits);
}
