import { type Ask, askSpot, type Edge, edgeName, type Now, say } from "gaam";
import { costIn, cutOf, edgeTo, type Input, treeOf } from "./tree.ts";

/** The vertex that has just joined, with the tree and the cut as they were before. */
export function joining(now: Now<Input>) {
  const [vertex = 0] = now.cell;
  const tree = treeOf(now).filter((each) => each !== vertex);
  return { vertex, tree, cut: cutOf(now.input.edges, tree), edge: edgeTo(now, vertex) };
}

/** The edge that has just been looked at, and the cost of its far end before and after. */
export function offer(now: Now<Input>) {
  const [values, from = now.step] = [now.values("u", "v", "weight"), now.variable("v").writtenAt];
  const cost = now.variable("cost").at(values.v);
  return { ...values, from, old: costIn(cost.asOf(from)), value: cost.number };
}

export const whichEdge: Ask<Input> = (now) => {
  const [{ list }, { tree, cut, edge }] = [now.input.edges, joining(now)];
  if (!edge || cut.length < 2) return undefined;
  const name = (each: Edge) => edgeName(each, list);
  const about = (given: Edge) => ({ given: name(given), other: given[2], name: name(edge), weight: edge[2] });
  const fault = (given: Edge) =>
    cut.includes(given) ? "whyHeavier" : tree.includes(given[0]) ? "whyInside" : "whyOutside";
  return askSpot({
    say: say("askEdge"),
    from: (now.variable("u").writtenAt ?? now.step) - 1,
    answer: edge,
    among: list,
    name,
    why: (given) => say(fault(given), about(given)),
    tie: (given) => cut.includes(given) && given[2] === edge[2] && say("tieEdge", about(given)),
  });
};

export const whatCost: Ask<Input> = (now) => {
  const { from, ...values } = offer(now);
  const { u, v, weight, old, value } = values;
  const isSum = (given: number) => given !== weight && given === now.variable("cost").at(u).number + weight;
  const why = (given: number) => say(given !== old && isSum(given) ? "whySum" : "whyLighter", values);
  // With no earlier offer, the answer is just the weight.
  return Number.isFinite(old) && { kind: "number", say: say("askCost", { u, v }), from, number: value, why };
};
