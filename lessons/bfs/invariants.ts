import { type Failure, type Now, say } from "gaam";
import { distancesOf, type Input, neighboursOf, verticesOf } from "./layers.ts";

/** The vertex being served. Until its edges are done it counts as waiting. */
const served = (now: Now<Input>) => now.number("u");

export const waitingIn = (now: Now<Input>): number[] => now.variable("queue").numbers();

export function distancesAreTrue(now: Now<Input>): Failure | undefined {
  const [dist, truths] = [now.variable("dist"), distancesOf(now.input)];
  const isUnseen = (vertex: number) => vertex !== now.input.source && dist.at(vertex).number === -1;
  const vertex = truths.findIndex((truth, each) => !isUnseen(each) && dist.at(each).number !== truth);
  if (vertex < 0) return undefined;
  const values = { vertex, value: dist.at(vertex).text, truth: truths[vertex] as number };
  return { say: say(values.truth < 0 ? "wrongReach" : "wrongDistance", values), culprits: [dist.at(vertex)] };
}

export function queueIsLayered(now: Now<Input>): Failure | undefined {
  const dist = now.variable("dist");
  const line = [served(now), ...waitingIn(now)];
  const distances = line.map((vertex) => dist.at(vertex).number);
  const [nearest = 0] = distances;
  const at = distances.findIndex((d, index) => !(d >= (distances[index - 1] ?? 0) && d <= nearest + 1));
  if (at < 0) return undefined;
  const isTooFar = (distances[at] as number) > nearest + 1;
  const [first, second] = [line[isTooFar ? 0 : Math.max(0, at - 1)], line[at]] as [number, number];
  const values = { first, second, a: dist.at(first).text, b: dist.at(second).text };
  return { say: say(isTooFar ? "wrongSpread" : "wrongOrder", values), culprits: [dist.at(second)] };
}

export function nothingIsMissed(now: Now<Input>): Failure | undefined {
  const [dist, waiting, { edges }] = [now.variable("dist"), waitingIn(now), now.input];
  const isSeen = (vertex: number) => dist.at(vertex).number >= 0;
  for (const u of verticesOf(edges).filter((vertex) => isSeen(vertex) && !waiting.includes(vertex))) {
    const v = neighboursOf(edges, u).find((vertex) => !isSeen(vertex));
    if (v !== undefined) return { say: say("wrongMissed", { u, v }), culprits: [dist.at(v)] };
  }
  return undefined;
}

/** The thick edges of the picture. */
export function parentsLeadBack(now: Now<Input>): Failure | undefined {
  const [dist, parent, { edges }] = [now.variable("dist"), now.variable("parent"), now.input];
  const hasParent = (v: number) =>
    neighboursOf(edges, v).some(
      (u) => u === parent.at(v).number && dist.at(u).number === dist.at(v).number - 1,
    );
  const vertex = verticesOf(edges).find((each) => dist.at(each).number > 0 && !hasParent(each));
  if (vertex === undefined) return undefined;
  return { say: say("wrongParent", { vertex, parent: parent.at(vertex).text }), culprits: [dist.at(vertex)] };
}
