import { type Check, fail, type Now, upTo } from "gaam";
import { answersTo, groupOf, type Input } from "./groups.ts";
import { climb, rootOf, turnOf } from "./turns.ts";

const soFar = (now: Now<Input>) => now.input.operations.slice(0, turnOf(now).index + 1);

export const treesAreSets: Check<Input> = (now, spend) => {
  const [items, parent, operations] = [upTo(now.input.n), now.variable("parent"), soFar(now)];
  spend(items.length ** 2 * operations.length);
  const roots = items.map((item) => rootOf(parent, item));
  for (const [u, root] of roots.entries()) {
    if (parent.at(root).number !== root) return fail("noRoot", { u }, parent.at(u));
    const group = groupOf(u, operations);
    const v = items.find((other) => group.includes(other) !== (roots[other] === root));
    if (v !== undefined)
      return fail(group.includes(v) ? "tornApart" : "wronglyJoined", { u, v }, [parent.at(u), parent.at(v)]);
  }
};

export const shallow: Check<Input> = (now) => {
  const { parent, sizes } = now.variables("parent", "sizes");
  const ways = upTo(now.input.n).map((item) => climb(parent, item));
  for (const way of ways) {
    const [item = 0, root = 0, depth] = [way[0], way.at(-1), way.length - 1];
    const [count, size] = [ways.filter((other) => other.at(-1) === root).length, sizes.at(root)];
    if (size.number !== count) return fail("wrongSize", { root, count, size: size.text }, size);
    if (count < 2 ** depth)
      return fail("tooDeep", { item, depth, count, least: 2 ** depth }, parent.at(item));
  }
};

export const answered: Check<Input> = (now) => {
  const [given, truth] = [now.variable("answers").items(), answersTo(soFar(now))];
  if (given.length !== truth.length) return fail("wrongCount", { given: given.length, asked: truth.length });
  const at = truth.findIndex((answer, index) => given[index]?.boolean !== answer);
  return at >= 0 && fail(truth[at] ? "shouldBeYes" : "shouldBeNo", { position: at + 1 }, given[at]);
};
