import { type Failure, type Now, say } from "gaam";
import { distanceText, type Input, shortest } from "./paths.ts";

type Check = (now: Now<Input>, spend: (work: number) => void) => Failure | undefined;

const work = ({ edges }: Input) => 2 * edges.list.length * edges.vertexCount;

function compare(now: Now<Input>, vertices: readonly number[], truths: number[], key: string) {
  const dist = now.variable("dist");
  const vertex = vertices.find((each) => dist.at(each).number !== truths[each]);
  if (vertex === undefined) return undefined;
  const [value, truth] = [distanceText(dist.at(vertex).number), distanceText(truths[vertex] ?? 0)];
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
