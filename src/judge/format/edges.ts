import type { Mood } from "./mood.ts";
import type { GraphWord } from "./parse.ts";

/** Its ends count from 0. `given` is its place among the edges that were offered. */
export interface Edge {
  readonly from: number;
  readonly to: number;
  readonly given?: number;
}

export interface GraphShape {
  readonly vertices: number;
  readonly edges: number;
  readonly words: ReadonlySet<GraphWord>;
  /** Each vertex's place in an order that the edges of an acyclic directed graph follow. */
  readonly ranks: readonly number[];
}

/** The fewest and the most edges that such a graph can have. */
export function edgeBounds(vertices: number, words: ReadonlySet<GraphWord>): [number, number] {
  const [isDirected, isAcyclic] = [words.has("directed"), words.has("acyclic")];
  const pairs = (vertices * (vertices - 1)) / 2;
  const fewest = words.has("connected") ? Math.max(0, vertices - 1) : 0;
  if (isAcyclic && !isDirected) return [fewest, Math.max(0, vertices - 1)];
  if (words.has("simple")) return [fewest, isDirected && !isAcyclic ? 2 * pairs : pairs];
  return [fewest, vertices > Number(isAcyclic) ? Number.POSITIVE_INFINITY : 0];
}

/** A path, a star or any tree, and then any edges. */
export function randomEdges({ vertices, edges, words }: GraphShape, mood: Mood): Edge[] {
  const [names, shape] = [mood.shuffled(vertices), mood.treeShape()];
  const parentOf = (at: number) => (shape === "path" ? at - 1 : shape === "star" ? 0 : mood.below(at));
  const tree = names.slice(1).map((name, at) => {
    const parent = names[parentOf(at + 1)] as number;
    return mood.below(2) === 0 ? { from: parent, to: name } : { from: name, to: parent };
  });
  const any = () => ({ from: mood.below(vertices), to: mood.below(vertices) });
  const start = words.has("connected") ? tree : [];
  const chosen = [...start, ...Array.from({ length: edges - start.length }, any)];
  const spares = Array.from({ length: start.length === edges ? 0 : 2 * edges }, any);
  return [...mood.shuffled(edges).map((at) => chosen[at] as Edge), ...spares];
}

/** Takes each offered edge that leaves room for such a graph, and adds the plainest until there is one. */
export function validEdges({ vertices, edges, words, ranks }: GraphShape, offered: readonly Edge[]): Edge[] {
  const [isDirected, isAcyclic, isSimple] = [
    words.has("directed"),
    words.has("acyclic"),
    words.has("simple"),
  ];
  const leaders = Array.from({ length: vertices }, (_, at) => at);
  const leaderOf = (vertex: number) => {
    let at = vertex;
    while (leaders[at] !== at) at = leaders[at] = leaders[leaders[at] as number] as number;
    return at;
  };
  const [taken, seen]: [Edge[], Set<number>] = [[], new Set()];
  let parts = vertices;
  const offer = (first: number, second: number, given?: number) => {
    if (taken.length === edges || Math.max(first, second) >= vertices) return;
    const isBackward = isDirected && isAcyclic && (ranks[first] as number) > (ranks[second] as number);
    const [from, to] = isBackward ? [second, first] : [first, second];
    const key = isDirected || from < to ? from * vertices + to : to * vertices + from;
    if ((from === to && (isSimple || isAcyclic)) || (isSimple && seen.has(key))) return;
    const joins = leaderOf(from) !== leaderOf(to);
    if (!joins && ((isAcyclic && !isDirected) || (words.has("connected") && edges - taken.length < parts)))
      return;
    leaders[leaderOf(from)] = leaderOf(to);
    parts -= Number(joins);
    seen.add(key);
    taken.push({ from, to, given });
  };
  for (const [given, { from, to }] of offered.entries()) offer(from, to, given);
  while (taken.length < edges)
    for (let from = 0; from < vertices && taken.length < edges; from++)
      for (let to = 0; to < vertices; to++) offer(from, to);
  return taken;
}
