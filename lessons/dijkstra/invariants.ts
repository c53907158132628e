import { type Failure, type Now, say } from "gaam";
import { distanceIn, distanceText, type Input, shortest } from "./paths.ts";

type Check = (now: Now<Input>, spend: (work: number) => void) => Failure | undefined;

const work = ({ edges }: Input) => 2 * edges.list.length * edges.vertexCount;

function compare(now: Now<Input>, vertices: readonly number[], truths: number[], key: string) {
  const dist = now.variable("dist");
  const vertex = vertices.find((each) => distanceIn(dist.at(each)) !== truths[each]);
  if (vertex === undefined) return undefined;
  const [value, truth] = [distanceText(distanceIn(dist.at(vertex))), distanceText(truths[vertex] ?? 0)];
  return { say: say(key, { vertex, value, truth }), culprits: [dist.at(vertex)] };
}

export const settledIsTrue: Check = (now, spend) => {
  spend(work(now.input));
  return compare(now, now.cell, shortest(now.input), "wrongSettled");
};

export const bestSoFar: Check = (now, spend) => {
  spend(work(now.input));
  const truths = shortest(now.input, (vertex) => now.variable("settled").at(vertex).boolean === true);
  return compare(now, [...truths.keys()], truths, "wrongEstimate");
};

/** The thick edges of the picture. With zero weights, each parent can be right by itself and all form a circle. */
export const parentsLeadBack: Check = (now, spend) => {
  spend(work(now.input));
  const { edges, source } = now.input;
  const [dist, parent] = [now.variable("dist"), now.variable("parent")];
  const estimate = (vertex: number) => distanceIn(dist.at(vertex));
  const reached = [...dist.items().keys()].filter(
    (each) => each !== source && Number.isFinite(estimate(each)),
  );
  const isThrough = (v: number, u: number) =>
    edges.list.some(
      ([a, b, weight]) =>
        ((a === u && b === v) || (a === v && b === u)) && estimate(u) + weight === estimate(v),
    );
  const leadsBack = (vertex: number) =>
    reached.reduce((at) => (at === source ? at : parent.at(at).number), vertex) === source;
  const stray = reached.find((each) => !isThrough(each, parent.at(each).number));
  const isSourceRoot = !reached.includes(parent.at(source).number);
  const vertex = stray ?? reached.find((each) => !leadsBack(each)) ?? (isSourceRoot ? undefined : source);
  if (vertex === undefined) return undefined;
  const values = { vertex, parent: parent.at(vertex).text, value: dist.at(vertex).text };
  return { say: say(stray === undefined ? "circle" : "wrongParent", values), culprits: [dist.at(vertex)] };
};
