// The best sets, found by listing every set with no two neighbours.
import {
  type Now,
  neighboursOf,
  oncePerRun,
  rootedTree,
  type Spend,
  sum,
  type TreeInput,
  verticesOf,
} from "gaam";

export type Input = TreeInput & { weights: readonly number[] };

/** A vertex that the list does not reach weighs 1, so that one can be added to a drawing. */
export const weightsOf = ({ edges, weights }: Input): number[] =>
  verticesOf(edges).map((vertex) => weights[vertex] ?? 1);

export const treeOf = oncePerRun(({ input }: Now<Input>) => rootedTree(input));

const bitsOf = (vertices: readonly number[]) => sum(vertices.map((vertex) => 1 << vertex));

const independentSets = oncePerRun(({ input }: Now<Input>) => {
  const sets = [{ members: 0, total: 0 }];
  for (const [vertex, weight] of weightsOf(input).entries()) {
    const near = bitsOf(neighboursOf(input.edges, vertex));
    for (const { members, total } of sets.filter((set) => (set.members & near) === 0))
      sets.push({ members: members | (1 << vertex), total: total + weight });
  }
  return sets;
});

/** The heaviest sets among `top` and the vertices `under` it: one with `top`, and one without. */
export function bestOf(now: Now<Input>, top: number, under: readonly number[], spend: Spend) {
  const [sets, allowed] = [independentSets(now), bitsOf([top, ...under])];
  spend(sets.length);
  const best = { take: Number.NEGATIVE_INFINITY, skip: 0 };
  for (const { members, total } of sets) {
    const name = members & (1 << top) ? "take" : "skip";
    if ((members & ~allowed) === 0) best[name] = Math.max(best[name], total);
  }
  return best;
}

export const vertexOf = (now: Now<Input>): number => now.running("visit").values("u").u;

/** The child from which the call in hand last came back, if any. */
export function childOf(now: Now<Input>): number | undefined {
  const { calledAt } = now.running("visit");
  return now
    .calls("visit")
    .findLast(({ caller }) => caller?.calledAt === calledAt)
    ?.values("u").u;
}

/** A set that has the final weight, read off the two tables from the root down. */
export function chosenBy(now: Now<Input>): number[] {
  const [{ preorder, parent }, { take, skip }] = [treeOf(now), now.variables("take", "skip")];
  const chosen: number[] = [];
  for (const u of preorder)
    if (!chosen.includes(parent(u)) && take.at(u).number > skip.at(u).number) chosen.push(u);
  return chosen;
}
