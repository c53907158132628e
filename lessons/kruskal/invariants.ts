import { type Check, fail, type Now, pathsFrom, type Spend, type Values, verticesOf } from "gaam";
import { rootOf } from "./rounds.ts";
import { areJoined, closingIn, edgesFor, type Input, lightestWith, weightOf } from "./spanning.ts";

function chosenIn(now: Now<Input>, spend: Spend) {
  const { edges } = now.input;
  spend((edges.list.length + edges.vertexCount) * edges.vertexCount ** 2);
  const all = edgesFor(now.variable("chosen"), edges);
  return { stray: all.indexOf(undefined), chosen: all.filter((edge) => edge !== undefined) };
}

const blame = (now: Now<Input>, key: string, [u = 0, v = 0]: readonly number[], values?: Values) =>
  fail(key, { u, v, ...values }, [now.variable("parent").at(u), now.variable("parent").at(v)]);

export const extendsToMinimum: Check<Input> = (now, spend) => {
  const { stray, chosen } = chosenIn(now, spend);
  if (stray >= 0) return fail("wrongEdge", { pair: now.variable("chosen").at(stray).text });
  const [closing, total, sum] = [closingIn(chosen), now.variable("total"), weightOf(chosen)];
  if (closing) return blame(now, "wrongCycle", closing);
  const [best, least] = [lightestWith(now.input.edges, chosen), lightestWith(now.input.edges, [])];
  if (best > least) return blame(now, "wrongChoice", chosen.at(-1) ?? [], { best, least });
  return total.number !== sum && fail("wrongTotal", { total: total.text, sum });
};

export const setsAreTrees: Check<Input> = (now, spend) => {
  const [parent, { chosen }, vertices] = [
    now.variable("parent"),
    chosenIn(now, spend),
    verticesOf(now.input.edges),
  ];
  const roots = vertices.map((vertex) => rootOf(parent, vertex));
  for (const [u, root] of roots.entries()) {
    if (parent.at(root).number !== root) return blame(now, "wrongRoot", [u, root]);
    const joined = pathsFrom(u, chosen);
    const v = vertices.find((other) => joined.has(other) !== (roots[other] === root));
    if (v !== undefined) return blame(now, joined.has(v) ? "wrongApart" : "wrongTogether", [u, v]);
  }
};

export const lighterAreInside: Check<Input> = (now, spend) => {
  const [{ chosen }, { u, v, weight }] = [chosenIn(now, spend), now.values("u", "v", "weight")];
  const passed = now.input.edges.list.filter((edge) => edge[2] < weight || `${edge}` === `${[u, v, weight]}`);
  const left = passed.find((edge) => !areJoined(edge, chosen));
  return left && blame(now, "wrongLeft", left, { weight: left[2] });
};
