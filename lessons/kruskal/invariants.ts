import { type Failure, type Now, say } from "gaam";
import { rootOf } from "./rounds.ts";
import {
  areJoined,
  edgesFor,
  type Input,
  lightestWith,
  pathsFrom,
  verticesOf,
  weightOf,
} from "./spanning.ts";

type Check = (now: Now<Input>, spend: (work: number) => void) => Failure | undefined;

const chosenIn = (now: Now<Input>) => edgesFor(now.variable("chosen"), now.input.edges);
const realIn = (now: Now<Input>) => chosenIn(now).filter((edge) => edge !== undefined);
const work = ({ edges }: Input) => (edges.list.length + edges.vertexCount) * edges.vertexCount ** 2;

const blame = (
  now: Now<Input>,
  key: string,
  values: { u: number; v: number; [name: string]: number },
): Failure => ({
  say: say(key, values),
  culprits: [values.u, values.v].map((vertex) => now.variable("parent").at(vertex)),
});

export const extendsToMinimum: Check = (now, spend) => {
  spend(work(now.input));
  const stray = chosenIn(now).indexOf(undefined);
  if (stray >= 0) return { say: say("wrongEdge", { pair: now.variable("chosen").at(stray).text }) };
  const chosen = realIn(now);
  const closing = chosen.find(([u, v], at) => areJoined(u, v, chosen.slice(0, at)));
  if (closing) return blame(now, "wrongCycle", { u: closing[0], v: closing[1] });
  const [best, least] = [lightestWith(now.input.edges, chosen), lightestWith(now.input.edges, [])];
  const [u = 0, v = 0] = chosen.at(-1) ?? [];
  if (best > least) return blame(now, "wrongChoice", { u, v, best, least });
  const [total, sum] = [now.variable("total"), weightOf(chosen)];
  return total.number === sum ? undefined : { say: say("wrongTotal", { total: total.text, sum }) };
};

export const setsAreTrees: Check = (now, spend) => {
  spend(work(now.input));
  const [parent, chosen, vertices] = [now.variable("parent"), realIn(now), verticesOf(now.input.edges)];
  const roots = vertices.map((vertex) => rootOf(parent, vertex));
  for (const [u, root] of roots.entries()) {
    if (parent.at(root).number !== root) return blame(now, "wrongRoot", { u, v: root });
    const joined = pathsFrom(u, chosen);
    const v = vertices.find((other) => joined.has(other) !== (roots[other] === root));
    if (v !== undefined) return blame(now, joined.has(v) ? "wrongApart" : "wrongTogether", { u, v });
  }
  return undefined;
};

export const lighterAreInside: Check = (now, spend) => {
  spend(work(now.input));
  const [chosen, weight] = [realIn(now), now.number("weight")];
  const inHand = `${[now.number("u"), now.number("v"), weight]}`;
  const left = now.input.edges.list.find(
    (edge) => (edge[2] < weight || `${edge}` === inHand) && !areJoined(edge[0], edge[1], chosen),
  );
  return left && blame(now, "wrongLeft", { u: left[0], v: left[1], weight: left[2] });
};
