import { type Check, fail, type Now, type Spend } from "gaam";
import { bestOf, childOf, type Input, treeOf, vertexOf } from "./sets.ts";

function wrongValue(now: Now<Input>, under: readonly number[], key: string, spend: Spend) {
  const u = vertexOf(now);
  for (const [name, truth] of Object.entries(bestOf(now, u, under, spend))) {
    const slot = now.variable(name).at(u);
    if (slot.number !== truth) return fail(key, { name, u, held: slot.text, truth }, slot);
  }
}

export const goesDown: Check<Input> = (now) => {
  const [{ preorder, parent }, u] = [treeOf(now), vertexOf(now)];
  const [from, turn] = [now.frames("visit").at(-2)?.values("u").u ?? -1, now.calls("visit").length - 1];
  return (u !== preorder[turn] || from !== parent(u)) && fail("outOfTurn", { u: now.variable("u").text });
};

/** In the pre-order, the subtrees of the children so far run from just after `u` to the end of the latest. */
export const bestSoFar: Check<Input> = (now, spend) => {
  const [{ subtree }, child] = [treeOf(now), childOf(now)];
  const all = subtree(vertexOf(now));
  const end = child === undefined ? 1 : all.indexOf(child) + subtree(child).length;
  return wrongValue(now, all.slice(1, end), "wrongSoFar", spend);
};

export const bestOfSubtree: Check<Input> = (now, spend) =>
  wrongValue(now, treeOf(now).subtree(vertexOf(now)).slice(1), "wrongBest", spend);

export function accepts(last: Now<Input>, spend: Spend): boolean {
  const { root, preorder } = treeOf(last);
  const { take, skip } = bestOf(last, root, preorder.slice(1), spend);
  return last.result.kind === "integer" && last.result.number === Math.max(take, skip);
}
