import { type Check, fail, type Now, same, upTo, verticesOf } from "gaam";
import { above, type Input, meetingOf, passOf, queryOf, rowsNeeded, treeOf } from "./climb.ts";

function wrongEntry(now: Now<Input>, j: number, v: number) {
  const [slot, truth] = [now.variable("up").at(j, v), above(now, v, 2 ** j)];
  return slot.number !== truth && fail("wrongEntry", { j, v, size: 2 ** j, held: slot.text, truth }, slot);
}

export const trueEntry: Check<Input> = (now) => wrongEntry(now, now.number("j"), now.number("v"));

export const wholeTable: Check<Input> = (now) =>
  upTo(rowsNeeded(now))
    .flatMap((j) => verticesOf(now.input.edges).map((v) => wrongEntry(now, j, v)))
    .find(Boolean);

function movedAnswer(now: Now<Input>) {
  const [{ u, v }, query] = [now.variables("u", "v"), queryOf(now)];
  const isKept = meetingOf(now, u.number, v.number) === query.truth;
  return !isKept && fail("changed", { ...query, u: u.text, v: v.text }, [u, v]);
}

export const levelling: Check<Input> = (now) => {
  const [{ u, v, size }, { depth }] = [passOf(now), treeOf(now)];
  const gap = depth(u) - depth(v);
  if (gap < 0) return fail("passed", { u, v }, now.variable("u"));
  return movedAnswer(now) || (gap >= size && fail("stillDeep", { u, v, gap, size }, now.variable("u")));
};

export const climbing: Check<Input> = (now) => {
  const [{ u, v, size }, { depth }, { truth }] = [passOf(now), treeOf(now), queryOf(now)];
  const [left, both] = [depth(u) - depth(truth), Object.values(now.variables("u", "v"))];
  if (u === v || depth(u) !== depth(v)) return fail("notAbreast", { u, v }, both);
  return movedAnswer(now) || (left > size && fail("outOfReach", { truth, left, size }, both));
};

export const trueAnswer: Check<Input> = (now) => {
  const [{ result }, query] = [now.running("lca"), queryOf(now)];
  return result.number !== query.truth && fail("wrongAnswer", { ...query, held: result.text });
};

export function accepts(last: Now<Input>): boolean {
  const truths = last.input.queries.map(([a = 0, b = 0]) => meetingOf(last, a, b));
  return last.result.kind === "sequence" && same(last.result.numbers(), truths);
}
