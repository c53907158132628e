import { type Check, fail, same, upTo } from "gaam";
import { directAnswers, type Input, passesDone } from "./passes.ts";

export const unhidden: Check<Input> = (now, spend) => {
  const [seen, stack] = [now.input.values.slice(0, passesDone(now)), now.variable("stack")];
  spend(seen.length ** 2);
  const hiderOf = (index: number) => seen.findIndex((later, at) => at > index && later <= (seen[index] ?? 0));
  const [wanted, held] = [upTo(seen.length).filter((index) => hiderOf(index) < 0), stack.numbers()];
  if (same(held, wanted)) return undefined;
  const [extra, lost] = [
    held.find((index) => index in seen && hiderOf(index) >= 0),
    wanted.find((index) => !held.includes(index)),
  ];
  if (extra !== undefined) {
    const facts = { index: extra, value: seen[extra] ?? 0, later: seen[hiderOf(extra)] ?? 0 };
    return fail("lingers", facts, [stack.at(held.indexOf(extra)), now.variable("values").at(extra)]);
  }
  if (lost !== undefined)
    return fail("lost", { index: lost, value: seen[lost] ?? 0 }, now.variable("values").at(lost));
  return fail("muddled", { wanted: wanted.join(" ") }, stack.items());
};

export const answered: Check<Input> = (now, spend) => {
  const [count, nearest] = [passesDone(now), now.variable("nearest")];
  spend(count ** 2);
  if (nearest.length !== count) return fail("outOfStep", { count, length: nearest.length });
  for (const [index, truth] of directAnswers(now.input.values.slice(0, count)).entries()) {
    const slot = nearest.at(index);
    if (slot.number !== truth) return fail("wrongAnswer", { index, given: slot.text, truth }, slot);
  }
  return undefined;
};
