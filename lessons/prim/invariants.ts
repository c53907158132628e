import { type Check, fail, same, shown, verticesOf } from "gaam";
import { costIn, cutOf, edgeTo, type Input, lightestWith, treeOf, weightOf } from "./tree.ts";

export const lightestAcross: Check<Input> = (now, spend) => {
  const [{ edges, start }, [vertex = 0]] = [now.input, now.cell];
  spend(edges.list.length * edges.vertexCount);
  const [cost, tree] = [now.variable("cost").at(vertex), treeOf(now).filter((each) => each !== vertex)];
  if (tree.length === 0) return vertex !== start && fail("wrongStart", { vertex, start }, cost);
  const [edge, cut] = [edgeTo(now, vertex), cutOf(edges, tree)];
  if (!edge || !cut.includes(edge)) return fail("notAcross", { vertex, value: shown(costIn(cost)) }, cost);
  const least = Math.min(...cut.map((each) => each[2]));
  return edge[2] > least && fail("notLightest", { vertex, weight: edge[2], least }, cost);
};

export const extendsToMinimum: Check<Input> = (now, spend) => {
  const [{ input }, tree, { total, size }] = [now, treeOf(now), now.variables("total", "size")];
  spend(2 * input.edges.list.length * input.edges.vertexCount ** 2);
  if (!tree.includes(input.start)) return fail("noStart", { start: input.start });
  const chosen = tree.flatMap((vertex) => {
    const edge = vertex !== input.start && edgeTo(now, vertex);
    return edge ? [edge] : [];
  });
  const [weight, count] = [weightOf(chosen), chosen.length + 1];
  if (total.number !== weight || size.number !== count)
    return fail("wrongTotal", { total: total.text, size: size.text, weight, count }, total);
  const [best, least] = [lightestWith(input, chosen), lightestWith(input, [])];
  return best !== least && fail("wrongChoice", { best, least }, total);
};

export const offersAreBest: Check<Input> = (now, spend) => {
  const [{ edges }, tree, waiting] = [now.input, treeOf(now), now.variable("queue").rows()];
  spend(3 * edges.list.length * edges.vertexCount);
  const cut = cutOf(edges, tree);
  for (const vertex of verticesOf(edges).filter((each) => !tree.includes(each))) {
    const [cost, own] = [
      now.variable("cost").at(vertex),
      cut.filter(([a, b]) => a === vertex || b === vertex),
    ];
    const least = Math.min(...own.map((edge) => edge[2]));
    const values = { vertex, value: shown(costIn(cost)), least: shown(least) };
    if (costIn(cost) !== least) return fail(own.length > 0 ? "wrongCost" : "noEdge", values, cost);
    if (own.length === 0) continue;
    if (!own.some((edge) => edge === edgeTo(now, vertex))) return fail("wrongParent", values, cost);
    if (!waiting.some((pair) => same(pair, [least, vertex]))) return fail("notWaiting", values, cost);
  }
};
