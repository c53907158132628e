// Where a run stands: its round, its edge, and what its parents show.
import { type Edge, type Now, onPassEnd, onWrite, type Slot, shown, verticesOf } from "gaam";
import { distanceIn, type Input } from "./walks.ts";

export const [roundEnd, edgeEnd] = [onPassEnd("bellman_ford", 1), onPassEnd("bellman_ford", 2)];

const INF = 10n ** 18n;

/** What was worked out from `INF` is shown as `∞-3`, and not as 18 digits. */
export function estimateText(slot: Slot): string {
  const { integer = 0n } = slot;
  return integer > INF / 2n && integer < INF ? `∞${integer - INF}` : shown(distanceIn(slot));
}

/** The round that this step is in, from 1, and the step at which it began. */
export function roundOf(now: Now<Input>) {
  const k = 1 + now.stepsOf(roundEnd).filter((end) => end < now.step).length;
  const began = now.stepsOf(onWrite("k")).find((step) => now.asOf(step).number("k") === k);
  return { k, began: began ?? Number.POSITIVE_INFINITY };
}

export function changedInRound(now: Now<Input>): number[] {
  const [{ began }, dist] = [roundOf(now), now.variable("dist")];
  return verticesOf(now.input.edges).filter(
    (v) => distanceIn(dist.at(v)) !== distanceIn(dist.at(v).asOf(began)),
  );
}

/** The edge that is being relaxed. Python keeps its names after the pass, so their values do not tell. */
export function currentEdge(now: Now<Input>): Edge | undefined {
  const [{ u, v, weight }, { began }] = [now.values("u", "v", "weight"), roundOf(now)];
  const takenAt = now.variable("v").writtenAt ?? 0;
  const passed = now.stepsOf(edgeEnd).filter((end) => end > began && end < now.step);
  if (takenAt < began || passed.some((end) => end >= takenAt)) return undefined;
  const isIt = ([a, b, w]: Edge) => a === u && b === v && w === weight;
  return now.input.edges.list.slice(passed.length).find(isIt) ?? now.input.edges.list.find(isIt);
}

/** The edge from a vertex's parent that gave it its estimate. */
export function parentEdge(now: Now<Input>, vertex: number): Edge | undefined {
  const { dist, parent } = now.variables("dist", "parent");
  const { number: length, writtenAt = 1 } = dist.at(vertex);
  return now.input.edges.list.find(
    ([u, v, weight]) =>
      v === vertex && u === parent.at(v).number && dist.at(u).asOf(writtenAt - 1).number + weight === length,
  );
}

/** A cycle of parents' edges, in order, or none. */
export function parentCycle(now: Now<Input>): Edge[] {
  for (const vertex of verticesOf(now.input.edges)) {
    const path: Edge[] = [];
    for (let edge = parentEdge(now, vertex); edge && !path.includes(edge); edge = parentEdge(now, edge[0]))
      path.unshift(edge);
    if (path[0]?.[0] === vertex) return path;
  }
  return [];
}

/** As `0→1`, with a prime for each earlier edge between the same two. */
export function arrowName(edge: Edge, list: readonly Edge[]): string {
  const twins = list.filter(([u, v]) => u === edge[0] && v === edge[1]);
  return `${edge[0]}→${edge[1]}${"'".repeat(twins.indexOf(edge))}`;
}
