import { bracketed, type Check, fail, same } from "gaam";
import { choicesOf, foundByCall, type Input, matches, sumOf } from "./choices.ts";

export const honest: Check<Input> = (now) => {
  const [{ i, total, chosen }, slots] = [choicesOf(now.running("extend")), now.variable("chosen")];
  const decided = now.frames("extend").length - 1;
  if (decided > now.input.values.length) return fail("tooDeep");
  if (i !== decided) return fail("wrongItem", { i: now.variable("i").text, decided });
  const stray = chosen.findIndex((index, at) => !(index > (chosen[at - 1] ?? -1) && index < i));
  if (stray >= 0) return fail("stray", { chosen: bracketed(chosen), i }, slots.at(stray));
  const sum = sumOf(now.input, chosen);
  const values = { chosen: bracketed(chosen), total: now.variable("total").text, sum };
  return total !== sum && fail("wrongTotal", values, [now.variable("total"), ...slots.items().slice(-1)]);
};

export const undone: Check<Input> = (now) => {
  const [was, slots] = [choicesOf(now.running("extend")).chosen, now.variable("chosen")];
  const values = { was: bracketed(was), is: bracketed(slots.numbers()) };
  return !same(was, slots.numbers()) && fail("notUndone", values, slots.items().slice(was.length));
};

export const complete: Check<Input> = (now, spend) => {
  const [{ length: n }, decided] = [now.input.values, now.frames("extend").length - 1];
  if (decided > n) return fail("tooDeep");
  spend(n * 2 ** (n - decided));
  const truth = matches(now.input, choicesOf(now.running("extend")).chosen, decided).map(bracketed);
  const found = foundByCall(now).map(bracketed);
  const missed = truth.find((subset) => !found.includes(subset));
  if (missed) return fail("missed", { subset: missed });
  if (found.length > truth.length) return fail("surplus", { found: found.length, truth: truth.length });
  return !same(found, truth) && fail("outOfOrder");
};
