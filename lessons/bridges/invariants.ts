import { type Check, type EdgeList, fail, joins, type Now, neighboursOf, pathsFrom, shown, upTo } from "gaam";
import { type Input, subtreeOf, visitsOf } from "./search.ts";

/** By the definition: take the edge away, and look for another way between its ends. */
function isBridge({ list }: EdgeList, index: number): boolean {
  const [a = 0, b = 0] = list[index] ?? [];
  return !pathsFrom(a, list.toSpliced(index, 1)).has(b);
}

export const accepts = ({ input: { edges }, result }: Now<Input>): boolean =>
  result.kind === "sequence" &&
  result.length === edges.list.length &&
  result.items().every((item, index) => item.boolean === isBridge(edges, index));

/** At a call. */
export const entersByAnEdge: Check<Input> = (now) => {
  const [{ u, cameBy, parent }] = subtreeOf(now);
  const [edge, slot] = [now.input.edges.list[cameBy], now.variable("entry").at(u)];
  if (visitsOf(now).filter((visit) => visit.u === u).length > 1) return fail("wrongAgain", { u }, slot);
  const isRight = parent < 0 ? cameBy === -1 : edge && joins(edge, parent, u);
  return !isRight && fail("wrongEdge", { u: shown(u), edge: shown(cameBy) }, slot);
};

/** After each root. */
export const noneIsMissed: Check<Input> = (now) => {
  const entered = visitsOf(now).map(({ u }) => u);
  const tried = upTo(Math.min(now.number("root") + 1, now.input.edges.vertexCount));
  const u = tried.find((vertex) => !entered.includes(vertex));
  return u !== undefined && fail("wrongMissed", { u }, now.variable("entry").at(u));
};

/** At the end of a call. */
export const lowIsEarliest: Check<Input> = (now, spend) => {
  const [{ edges }, visits, { entry, low }] = [now.input, visitsOf(now), now.variables("entry", "low")];
  spend(visits.length * edges.list.length);
  const [order, below] = [visits.map(({ u }) => u), subtreeOf(now).map(({ u }) => u)];
  const u = below[0] as number;
  const missed = neighboursOf(edges, u).find((v) => !order.includes(v));
  if (missed !== undefined) return fail("wrongMissed", { u: missed }, entry.at(missed));
  if (entry.at(u).number !== order.indexOf(u))
    return fail("wrongEntry", { u, found: entry.at(u).text, right: order.indexOf(u) }, entry.at(u));
  const backEdges = edges.list.filter((_, index) => visits.every(({ cameBy }) => cameBy !== index));
  const ends = backEdges.flatMap(([a, b]) => (below.includes(a) || below.includes(b) ? [a, b] : []));
  const right = Math.min(...[u, ...ends].map((v) => order.indexOf(v)));
  return low.at(u).number !== right && fail("wrongLow", { u, found: low.at(u).text, right }, low.at(u));
};

/** At the end of a call. Every edge that is not in the finished part of the tree must be unmarked. */
export const marksAreBridges: Check<Input> = (now, spend) => {
  const [{ edges }, marks] = [now.input, now.variable("is_bridge")];
  const [{ step: since }] = subtreeOf(now);
  const judged = visitsOf(now).filter(({ step, end }) => step >= since || end < since);
  spend(judged.length * edges.vertexCount * edges.list.length);
  for (const [index, [u, v]] of edges.list.entries()) {
    const right = judged.some(({ cameBy }) => cameBy === index) && isBridge(edges, index);
    if (marks.at(index).boolean !== right)
      return fail(right ? "wrongUnmarked" : "wrongMarked", { u, v }, marks.at(index));
  }
};
