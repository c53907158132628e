import { type Check, fail, type Now, shown, type Values } from "gaam";
import { estimateText, parentEdge, roundOf } from "./rounds.ts";
import { answerTo, bestWithin, distanceIn, type Input } from "./walks.ts";

const estimateOf = (now: Now<Input>, vertex: number) => distanceIn(now.variable("dist").at(vertex));
const roundsWork = ({ input: { edges } }: Now<Input>) => edges.vertexCount ** 2 * (edges.list.length + 1);

function blame(now: Now<Input>, vertex: number, key: string, values: Values) {
  const slot = now.variable("dist").at(vertex);
  return fail(key, { vertex, value: estimateText(slot), ...values }, slot);
}

/** A walk is the source by itself, or a walk that is known already and one edge more. */
export const isRealWalk: Check<Input> = (now, spend) => {
  const [{ edges, source }, [vertex = 0]] = [now.input, now.cell];
  spend(edges.list.length);
  const known = (u: number) => distanceIn(now.variable("dist").at(u).before);
  const lengths = edges.list.flatMap(([u, v, weight]) => (v === vertex ? [known(u) + weight] : []));
  if (vertex === source) lengths.push(0);
  return !lengths.includes(estimateOf(now, vertex)) && blame(now, vertex, "noWalk", { source });
};

export const asGoodAsK: Check<Input> = (now, spend) => {
  const { k } = roundOf(now);
  spend(k * roundsWork(now));
  for (const [vertex, best] of bestWithin(now.input, k).entries())
    if (!(estimateOf(now, vertex) <= best)) return blame(now, vertex, "behind", { k, best: shown(best) });
};

export const parentsExplain: Check<Input> = (now, spend) => {
  spend(roundsWork(now));
  for (const [vertex, first] of bestWithin(now.input, 0).entries())
    if (estimateOf(now, vertex) !== first && !parentEdge(now, vertex))
      return blame(now, vertex, "wrongParent", { parent: now.variable("parent").at(vertex).text });
};

export const endsRight: Check<Input> = (now, spend) => {
  spend(roundsWork(now));
  const [answer, claim] = [answerTo(now.input), now.variable("has_cycle")];
  if ((claim.boolean ?? claim.number !== 0) !== (answer.length === 0))
    return fail(answer.length === 0 ? "missedCycle" : "falseCycle", { source: now.input.source });
  for (const [vertex, truth] of answer.entries())
    if (estimateOf(now, vertex) !== truth) return blame(now, vertex, "unfinished", { truth: shown(truth) });
};
