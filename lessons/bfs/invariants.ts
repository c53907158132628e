import { type Check, fail, neighboursOf, verticesOf } from "gaam";
import { distancesOf, type Input } from "./search.ts";

export const distancesAreTrue: Check<Input> = (now) => {
  const dist = now.variable("dist");
  for (const [vertex, truth] of distancesOf(now.input).entries()) {
    const slot = dist.at(vertex);
    if (slot.number !== truth && (vertex === now.input.source || slot.number !== -1))
      return fail(truth < 0 ? "wrongReach" : "wrongDistance", { vertex, value: slot.text, truth }, slot);
  }
};

/** Until its edges are done, the vertex being served counts as waiting. */
export const queueIsLayered: Check<Input> = (now) => {
  const [dist, line] = [now.variable("dist"), [now.number("u"), ...now.numbers("queue")]];
  const distances = line.map((vertex) => dist.at(vertex).number);
  const [nearest = 0] = distances;
  const at = distances.findIndex((d, index) => !(d >= (distances[index - 1] ?? 0) && d <= nearest + 1));
  const isTooFar = (distances[at] as number) > nearest + 1;
  const [first = 0, second = 0] = [line[isTooFar ? 0 : Math.max(0, at - 1)], line[at]];
  const values = { first, second, a: dist.at(first).text, b: dist.at(second).text };
  return at >= 0 && fail(isTooFar ? "wrongSpread" : "wrongOrder", values, dist.at(second));
};

export const nothingIsMissed: Check<Input> = (now) => {
  const [dist, waiting, { edges }] = [now.variable("dist"), now.numbers("queue"), now.input];
  const isSeen = (vertex: number) => dist.at(vertex).number >= 0;
  for (const u of verticesOf(edges).filter((vertex) => isSeen(vertex) && !waiting.includes(vertex)))
    for (const v of neighboursOf(edges, u)) if (!isSeen(v)) return fail("wrongMissed", { u, v }, dist.at(v));
};

/** The thick edges of the picture. */
export const parentsLeadBack: Check<Input> = (now) => {
  const [{ dist, parent }, { edges }] = [now.variables("dist", "parent"), now.input];
  for (const vertex of verticesOf(edges)) {
    const [up, d] = [parent.at(vertex), dist.at(vertex).number];
    if (d > 0 && !(neighboursOf(edges, vertex).includes(up.number) && dist.at(up.number).number === d - 1))
      return fail("wrongParent", { vertex, parent: up.text }, dist.at(vertex));
  }
};
