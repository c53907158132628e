import { type Check, fail, joins, type Now, shown } from "gaam";
import { distanceIn, estimatesOf, type Input, shortest } from "./paths.ts";

const work = ({ edges }: Input) => 2 * edges.list.length * edges.vertexCount;

function compare(now: Now<Input>, vertices: Iterable<number>, truths: number[], key: string) {
  for (const vertex of vertices) {
    const [slot, truth = 0] = [now.variable("dist").at(vertex), truths[vertex]];
    if (distanceIn(slot) !== truth)
      return fail(key, { vertex, value: shown(distanceIn(slot)), truth: shown(truth) }, slot);
  }
}

export const settledIsTrue: Check<Input> = (now, spend) => {
  spend(work(now.input));
  return compare(now, now.cell, shortest(now.input), "wrongSettled");
};

export const bestSoFar: Check<Input> = (now, spend) => {
  spend(work(now.input));
  const truths = shortest(now.input, (vertex) => now.variable("settled").at(vertex).boolean === true);
  return compare(now, truths.keys(), truths, "wrongEstimate");
};

/** The thick edges of the picture. With zero weights, each parent can be right by itself and all form a circle. */
export const parentsLeadBack: Check<Input> = (now, spend) => {
  spend(work(now.input));
  const [{ edges, source }, { dist, parent }, estimates] = [
    now.input,
    now.variables("dist", "parent"),
    estimatesOf(now),
  ];
  const up = (vertex: number) => parent.at(vertex).number;
  const reached = [...estimates.keys()].filter((each) => each !== source && Number.isFinite(estimates[each]));
  const isThrough = (v: number) =>
    edges.list.some(
      (edge) => joins(edge, up(v), v) && (estimates[up(v)] as number) + edge[2] === estimates[v],
    );
  const leadsBack = (vertex: number) =>
    reached.reduce((at) => (at === source ? at : up(at)), vertex) === source;
  const stray = reached.find((each) => !isThrough(each));
  const vertex =
    stray ?? reached.find((each) => !leadsBack(each)) ?? (reached.includes(up(source)) ? source : -1);
  const values = { vertex, parent: parent.at(vertex).text, value: dist.at(vertex).text };
  return vertex >= 0 && fail(stray === undefined ? "circle" : "wrongParent", values, dist.at(vertex));
};
