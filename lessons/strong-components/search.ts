// The graph's true components, and what the two searches have done so far.
import { type EdgeList, layersOf, type Moment, type Now, oncePerRun, successorsOf, verticesOf } from "gaam";

export type Input = { edges: EdgeList };

/** For each vertex, those that it reaches and that reach it, in order. */
export function classesOf(edges: EdgeList): number[][] {
  const vertices = verticesOf(edges);
  const reach = vertices.map((u) => layersOf(edges, u, successorsOf).flat());
  return vertices.map((u) => vertices.filter((v) => reach[u]?.includes(v) && reach[v]?.includes(u)));
}

export const classesIn = oncePerRun((now: Now<Input>) => classesOf(now.input.edges));

/** The vertices of a search's calls that are on the stack, outermost first. */
export const stackOf = (now: Moment, search: "explore" | "collect"): number[] =>
  now.frames(search).map((call) => call.argument("u").number);

/** The vertices that have this label in `component`. */
export const membersOf = (now: Moment, label: number): number[] =>
  now.numbers("component").flatMap((each, v) => (each === label ? v : []));

/** How many times the outer loop has started the second search. */
export const startsOf = (now: Moment): number =>
  now.calls("collect").filter(({ caller }) => caller?.name !== "collect").length;

export const isOutermost = (now: Moment): boolean => now.frames("collect").length === 1;
