import {
  type Frame,
  type Now,
  oncePerRun,
  type RootedTree,
  rootedTree,
  type TreeInput,
  verticesOf,
} from "gaam";

export type Input = TreeInput;

/** The tree as it hangs from each of its vertices. A depth in one of them is a distance from that vertex. */
const hangingsOf = oncePerRun(({ input: { edges } }: Now<Input>) =>
  verticesOf(edges).map((root) => rootedTree({ edges, root })),
);

/** A reader's edit may name a vertex that is not there, and then the input's root stands in. */
export const hungFrom = (now: Now<Input>, vertex: number): RootedTree =>
  hangingsOf(now)[vertex] ?? (hangingsOf(now)[now.input.root] as RootedTree);

/** The length of the longest path that ends at a vertex. */
export const reachOf = (now: Now<Input>, vertex: number): number => hangingsOf(now)[vertex]?.height ?? -1;

/** By trying every start. */
export const diameterOf = (now: Now<Input>): number =>
  Math.max(...hangingsOf(now).map(({ height }) => height));

export const sourceOf = (search: Frame | undefined): number => search?.argument("source").number ?? -1;

/** The tree of the latest search. */
export const searched = (now: Now<Input>): RootedTree =>
  hungFrom(now, sourceOf(now.calls("distances").at(-1)));

export const isFirstSearch = (now: Now<Input>): boolean => now.calls("distances").length === 1;

/** Whether a write to `dist` is a search's, of one cell. */
export const isMeasuring = (now: Now<Input>): boolean =>
  now.cell.length === 1 && now.frame("distances") !== undefined;
