import { type Check, fail, type Now, type Spend, shown, verticesOf } from "gaam";
import { distanceIn, type Input, shortestFrom } from "./paths.ts";
import { roundEnd, roundOf, tableOf } from "./rounds.ts";

/** The first of some cells that is not the shortest path with only the first `stops` vertices as stops. */
function judge(now: Now<Input>, spend: Spend, stops: number, [row, column]: readonly number[] = []) {
  const { edges } = now.input;
  const vertices = verticesOf(edges);
  for (const i of row === undefined ? vertices : [row]) {
    spend(edges.vertexCount * (edges.list.length + 1));
    const truths = shortestFrom(edges, i, stops);
    for (const j of column === undefined ? vertices : [column]) {
      const [cell, truth = 0] = [tableOf(now).at(i, j), truths[j]];
      const key = stops === 0 ? "wrongEdge" : stops < edges.vertexCount ? "wrongCell" : "wrongDistance";
      if (distanceIn(cell) !== truth)
        return fail(key, { i, j, last: stops - 1, value: cell.text, truth: shown(truth) }, cell);
    }
  }
}

export const startsWithEdges: Check<Input> = (now, spend) => {
  const [n, table] = [now.input.edges.vertexCount, tableOf(now)];
  const isSquare = table.length === n && table.items().every((row) => row.length === n);
  return isSquare ? judge(now, spend, 0) : fail("wrongShape", { n });
};

export const writesTheBest: Check<Input> = (now, spend) => judge(now, spend, roundOf(now), now.cell);

/** After the run's last round, however few there were, every vertex must count as a stop. */
export const roundIsRight: Check<Input> = (now, spend) => {
  const isLast = now.last.finished && now.stepsOf(roundEnd).at(-1) === now.step;
  return judge(now, spend, isLast ? now.input.edges.vertexCount : roundOf(now));
};
