import { type Check, fail } from "gaam";
import { type Input, roundsOf } from "./window.ts";

/** The items before `low` are smaller than the target, and those from `high` on are not. */
export const sideOf =
  (name: "low" | "high"): Check<Input> =>
  (now) => {
    const [{ values, target }, end] = [now.input, now.variable(name)];
    const count = values.length;
    if (!(end.number >= 0 && end.number <= count))
      return fail("outside", { name, value: end.text, count }, end);
    for (const [index, value] of values.entries()) {
      const [facts, slot] = [{ index, value, target }, now.variable("values").at(index)];
      if (name === "low" && index < end.number && value >= target) return fail("notSmaller", facts, slot);
      if (name === "high" && index >= end.number && value < target) return fail("smaller", facts, slot);
    }
  };

export const halves: Check<Input> = (now) => {
  const [before = 0, after = before] = roundsOf(now, 2).map(({ low, high }) => high - low);
  return before <= 0 ? fail("overrun") : 2 * after > before && fail("slow", { before, after });
};

export const closed: Check<Input> = (now) => {
  const { low, high, found, values } = now.variables("low", "high", "found", "values");
  if (low.number !== high.number) return fail("open", { low: low.text, high: high.text }, [low, high]);
  const [{ target }, index] = [now.input, now.input.values.indexOf(now.input.target)];
  const facts = { found: found.text, target, index };
  return found.boolean !== index >= 0 && fail(index >= 0 ? "missed" : "imagined", facts, values.at(index));
};
