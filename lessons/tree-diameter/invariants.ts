import { type Check, fail } from "gaam";
import { diameterOf, hungFrom, type Input, reachOf, searched, sourceOf } from "./searches.ts";

export const measured: Check<Input> = (now) => {
  const [{ preorder, depth, root }, { result }] = [searched(now), now.running("distances")];
  const v = preorder.find((vertex) => result.at(vertex).number !== depth(vertex));
  if (v === undefined) return undefined;
  return fail("wrongDistance", { v, source: root, held: result.at(v).text, truth: depth(v) }, result.at(v));
};

/** `a` is as far from the root as any vertex, and no path is longer than the longest from `a`. */
export const firstEnd: Check<Input> = (now) => {
  const [a, { depth, height, root }] = [now.variable("a"), hungFrom(now, now.input.root)];
  if (depth(a.number) !== height) return fail("notFarthest", { vertex: a.text, source: root, height }, a);
  const [reach, diameter] = [reachOf(now, a.number), diameterOf(now)];
  return reach !== diameter && fail("noEnd", { vertex: a.text, reach, diameter }, a);
};

export const fromAnEnd: Check<Input> = (now) => {
  const search = now.running("distances");
  const [source, reach, diameter] = [
    search.argument("source"),
    reachOf(now, sourceOf(search)),
    diameterOf(now),
  ];
  return reach !== diameter && fail("noEnd", { vertex: source.text, reach, diameter }, source);
};

export const bothEnds: Check<Input> = (now) => {
  const [{ a, b }, diameter] = [now.variables("a", "b"), diameterOf(now)];
  const length = hungFrom(now, a.number).depth(b.number);
  return length !== diameter && fail("tooShort", { a: a.text, b: b.text, diameter }, b);
};
