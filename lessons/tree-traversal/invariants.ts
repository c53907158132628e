import { type Check, fail, type Now, same } from "gaam";
import { type Input, treeOf, vertexOf } from "./tree.ts";

export const goesDown: Check<Input> = (now) => {
  const [{ preorder, parent }, u] = [treeOf(now), vertexOf(now)];
  const [from, entered] = [now.frames("visit").at(-2)?.values("u").u ?? -1, now.numbers("preorder")];
  if (entered.includes(u)) return fail("again", { u }, now.variable("enter").at(u));
  const next = preorder[entered.length] ?? now.input.root;
  return (u !== next || from !== parent(u)) && fail("outOfTurn", { u: now.variable("u").text, next });
};

export const oneRange: Check<Input> = (now) => {
  const [u, { preorder, enter, leave }] = [vertexOf(now), now.variables("preorder", "enter", "leave")];
  const [from, to, subtree] = [enter.at(u), leave.at(u), treeOf(now).subtree(u)];
  const isWithin = from.number >= 0 && to.number <= preorder.length;
  if (isWithin && same(preorder.numbers().slice(from.number, Math.max(0, to.number)), subtree))
    return undefined;
  return fail("wrongRange", { u, from: from.text, to: to.text, subtree: subtree.join(", ") }, [from, to]);
};

/** The vertices that should have been left, up to the one in hand. */
function leftBy(now: Now<Input>): number[] {
  const { postorder } = treeOf(now);
  return postorder.slice(0, postorder.indexOf(vertexOf(now)) + 1);
}

export const childrenFirst: Check<Input> = (now) => {
  const [slots, wanted] = [now.variable("postorder"), leftBy(now)];
  const values = { u: vertexOf(now), is: slots.numbers().join(", "), wanted: wanted.join(", ") };
  const misplaced = slots.items().filter((slot, at) => slot.number !== wanted[at]);
  return !same(slots.numbers(), wanted) && fail("wrongPostorder", values, misplaced);
};
