// The flow and the search's path, read from `room` and `parent`.
import { type Edge, type EdgeList, layersOf, type Moment, type Now, oncePerRun, sum, verticesOf } from "gaam";

/** The source is vertex 0, and the sink is the last. */
export type Input = { edges: EdgeList };

export const sinkOf = ({ vertexCount }: EdgeList): number => vertexCount - 1;

const between = (list: readonly Edge[], u: number, v: number) =>
  sum(list.map(([a, b, capacity]) => (a === u && b === v ? capacity : 0)));

/** For each pair of vertices, with parallel edges added up. */
const capacitiesOf = oncePerRun(({ input: { edges } }: Now<Input>) =>
  verticesOf(edges).map((u) => verticesOf(edges).map((v) => between(edges.list, u, v))),
);

/** Until the table is filled in, the room is simply the capacity. */
export function roomOf(now: Now<Input>, then: Moment = now): (u: number, v: number) => number {
  const rows = then.variable("total").isSet ? then.variable("room").rows() : capacitiesOf(now);
  return (u, v) => rows[u]?.[v] ?? 0;
}

/** What goes from one vertex to another, less what comes back. */
export function netOf(now: Now<Input>, then: Moment = now): (u: number, v: number) => number {
  const room = roomOf(now, then);
  return (u, v) => (capacitiesOf(now)[u]?.[v] ?? 0) - room(u, v);
}

/** Along each edge. Parallel edges fill up in order. */
export function flowsOf(now: Now<Input>): number[] {
  const [{ list }, net] = [now.input.edges, netOf(now)];
  return list.map(([u, v, capacity], index) =>
    Math.max(0, Math.min(capacity, net(u, v) - between(list.slice(0, index), u, v))),
  );
}

/** From the source to the sink, by `parent`; empty if that does not lead back to the source. */
export function pathOf(now: Now<Input>): number[] {
  const [parent, path] = [now.numbers("parent"), [sinkOf(now.input.edges)]];
  while (path[0] !== 0 && path.length <= parent.length) path.unshift(parent[path[0] as number] ?? -1);
  return path[0] === 0 ? path : [];
}

export const stepsAlong = (path: readonly number[]): [number, number][] =>
  path.slice(1).map((v, at) => [path[at] as number, v]);

/** The vertices at each distance from the source, through pairs that have room. */
export function residualLayers(now: Now<Input>): number[][] {
  const room = roomOf(now);
  return layersOf(now.input.edges, 0, (edges, u) => verticesOf(edges).filter((v) => room(u, v) > 0));
}

/** The capacity of the edges that leave a set of vertices. */
export const cutOf = ({ list }: EdgeList, isInside: (v: number) => boolean): number =>
  sum(list.map(([a, b, capacity]) => (isInside(a) && !isInside(b) ? capacity : 0)));
