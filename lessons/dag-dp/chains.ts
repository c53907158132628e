import { type Edge, type EdgeList, layersOf, successorsOf, sum, upTo, verticesOf } from "gaam";

export type Input = { edges: EdgeList };
/** A path that repeats no task. It may have no edges. */
export type Chain = { end: number; steps: readonly Edge[]; days: number };

function perGraph<T>(work: (edges: EdgeList) => T): (input: Input) => T {
  const known = new WeakMap<EdgeList, T>();
  return ({ edges }) => {
    if (!known.has(edges)) known.set(edges, work(edges));
    return known.get(edges) as T;
  };
}

/** Every chain, longest first. With at most 24 edges they are few. */
export const chainsOf = perGraph((edges): Chain[] => {
  const from = (end: number, steps: readonly Edge[]): Chain[] => [
    { end, steps, days: sum(steps.map(([, , days]) => days)) },
    ...edges.list
      .filter(([a, b]) => a === end && b !== end && steps.every(([earlier]) => earlier !== b))
      .flatMap((edge) => from(edge[1], [...steps, edge])),
  ];
  return verticesOf(edges)
    .flatMap((task) => from(task, []))
    .sort((a, b) => b.days - a.days);
});

/** Among the chains to `task` whose other tasks are all allowed. */
export const longestTo = (input: Input, task: number, isAllowed = (_: number) => true): number =>
  chainsOf(input).find(({ end, steps }) => end === task && steps.every(([a]) => isAllowed(a)))?.days ?? 0;

/** For each task, all that it leads to, itself included. */
const reachOf = perGraph((edges) =>
  verticesOf(edges).map((task) => layersOf(edges, task, successorsOf).flat()),
);

export const isOnCycle = (input: Input, [a, b]: Edge): boolean => reachOf(input)[b]?.includes(a) ?? false;

export const hasCycle = (input: Input): boolean => input.edges.list.some((edge) => isOnCycle(input, edge));

/** Columns in which every edge goes right, but for one that closes a cycle. */
export const columnsFor = perGraph((edges): number[][] => {
  const forward = edges.list.filter((edge) => edge[0] < edge[1] || !isOnCycle({ edges }, edge));
  let depths = verticesOf(edges).map(() => 0);
  for (const _ of verticesOf(edges))
    depths = depths.map((_, v) =>
      Math.max(0, ...forward.map(([a, b]) => (b === v ? (depths[a] ?? 0) + 1 : 0))),
    );
  return upTo(Math.max(...depths) + 1).map((depth) => verticesOf(edges).filter((v) => depths[v] === depth));
});
