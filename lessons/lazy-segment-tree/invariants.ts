import { type Check, fail, type Now, same, sum } from "gaam";
import {
  current,
  type Input,
  isInside,
  isOutermost,
  type Node,
  nameOf,
  nodesAbove,
  nodesOf,
  requestOf,
  requestsOf,
  sumOf,
} from "./ranges.ts";

/** What the innermost call answers for. The first call answers for the whole array, whatever it was given. */
const chargeOf = (now: Now<Input>): Node =>
  isOutermost(now) ? { node: 1, lo: 0, hi: now.input.n } : current(now);

function wrongSum(now: Now<Input>, cells: readonly number[]) {
  const [{ tree, tag }, charge] = [now.variables("tree", "tag"), chargeOf(now)];
  for (const range of nodesOf(now).filter((node) => isInside(node, charge))) {
    const owed = sum(nodesAbove(now, range).map(({ node }) => tag.at(node).number)) * (range.hi - range.lo);
    const [slot, truth] = [tree.at(range.node), sumOf(cells, range)];
    if (slot.number + owed !== truth)
      return fail("wrongSum", { range: nameOf(range), held: slot.text, owed: `${owed}`, truth }, slot);
  }
}

export const upToDate: Check<Input> = (now) => {
  const charge = chargeOf(now);
  if (!nodesOf(now).some(({ node, lo, hi }) => same([node, lo, hi], [charge.node, charge.lo, charge.hi])))
    return fail("noSuchNode", { node: `${charge.node}`, range: nameOf(charge) });
  const tags = nodesAbove(now, charge).map(({ node }) => now.variable("tag").at(node));
  const left = tags.find(({ number }) => number !== 0);
  return left
    ? fail("unpushed", { range: nameOf(charge), tag: left.text }, left)
    : wrongSum(now, requestOf(now).before);
};

export const trueSums: Check<Input> = (now) => wrongSum(now, requestOf(now).after);

export const trueAnswer: Check<Input> = (now) => {
  const [{ lo, hi, after }, charge, { result }] = [requestOf(now), chargeOf(now), now.running("add")];
  const truth = sumOf(after, { lo: Math.max(lo, charge.lo), hi: Math.min(hi, charge.hi) });
  return result.number !== truth && fail("wrongAnswer", { range: nameOf(charge), held: result.text, truth });
};

export function accepts(last: Now<Input>): boolean {
  const truths = requestsOf(last).map((request) => sumOf(request.after, request));
  return last.result.kind === "sequence" && same(last.result.numbers(), truths);
}
