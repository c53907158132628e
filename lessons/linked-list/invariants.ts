import { bracketed, type Check, fail, onPassEnd, type Slot, same } from "gaam";
import { chainFrom, givenTo, holds, type Input, listAt, oddOnes, valueIn } from "./nodes.ts";

/** The pointer at the end of a chain, if it is anything but null. */
function loose(chain: readonly Slot[]) {
  const end = chain.at(-1)?.at("next");
  return end && end.kind !== "none" && fail("endless", {}, end);
}

export const rising: Check<Input> = (now, spend) => {
  spend(now.input.values.length ** 2);
  const [list, wanted] = [listAt(now), oddOnes(now.input.values.slice(0, now.calls("toggle").length))];
  const values = list.map(valueIn);
  if (same(values, wanted)) return loose(chainFrom(now.variable("head")));
  const culprit = list.find((node, at) => valueIn(node) !== wanted[at])?.at("value");
  return fail("wrongList", { list: bracketed(values), wanted: bracketed(wanted) }, culprit);
};

export const whole: Check<Input> = (now, spend) => {
  spend(now.input.values.length ** 2);
  const [given, done, rest] = [
    givenTo(now),
    chainFrom(now.variable("done")),
    chainFrom(now.variable("rest")),
  ];
  const together = [...done.toReversed(), ...rest];
  const lost = given.filter((node) => !holds(together, node)).map((node) => node.at("value"));
  if (lost.length > 0) return fail("lost", { count: lost.length }, lost);
  const isInOrder = together.length === given.length && given.every((node, at) => together[at]?.equals(node));
  const lists = { done: bracketed(done.map(valueIn)), rest: bracketed(rest.map(valueIn)) };
  return isInOrder ? loose(done) || loose(rest) : fail("jumbled", lists);
};

export const falling: Check<Input> = (now, spend) => {
  spend(now.input.values.length ** 2);
  const [values, wanted] = [listAt(now).map(valueIn), oddOnes(now.input.values).reverse()];
  if (!same(values, wanted)) return fail("wrongList", { list: bracketed(values), wanted: bracketed(wanted) });
  const [found, count] = [now.variable("found"), now.stepsOf(onPassEnd("inside", 2)).indexOf(now.step) + 1];
  const start = wanted.slice(0, count);
  return (
    !same(found.numbers(), start) &&
    fail("misread", { found: found.text, wanted: bracketed(start) }, found.items())
  );
};
