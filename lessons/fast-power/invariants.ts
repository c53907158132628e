import { type Check, fail } from "gaam";
import { type Input, product, wanted } from "./powers.ts";
import { isInLoop, NAMES, roundStart } from "./rounds.ts";

export const conserved: Check<Input> = (now, spend) => {
  spend(100 * now.variable("exponent").text.length);
  const [slots, truth] = [NAMES.map((name) => now.variable(name)), wanted(now.input)];
  const value = product(now.input.m, ...slots.map((slot) => slot.integer));
  return value === undefined
    ? fail("notWhole", {}, slots)
    : value !== truth && fail("changed", { value, truth }, slots);
};

export const halved: Check<Input> = (now) => {
  const [{ exponent, result }, old] = [
    now.variables("exponent", "result"),
    roundStart(now).variable("exponent"),
  ];
  const values = { exponent: exponent.text, old: old.text };
  if (!(2 * exponent.number <= old.number)) return fail("slow", values, exponent);
  // A loop's end has no trigger, so its last round is known by what follows: `result` is returned as it is.
  const isLast = now.last.variable("exponent").equals(exponent) && now.last.result.equals(result);
  return isLast && exponent.number > 0 && fail("early", values, exponent);
};

export const reduced: Check<Input> = (now) => {
  for (const name of isInLoop(now) ? ["result", "base"] : ["result"])
    if (!(now.number(name) >= 0 && now.number(name) < now.input.m))
      return fail("outside", { name, largest: now.input.m - 1 }, now.variable(name));
};
