import { type Failure, type Lesson, type Now, onComputed, onPassEnd, say } from "gaam";
import { type Input, roundsOf, windowOf } from "./window.ts";

function outside(now: Now<Input>, name: string): Failure | undefined {
  const [slot, count] = [now.variable(name), now.input.values.length];
  if (slot.number >= 0 && slot.number <= count) return undefined;
  return { say: say("outside", { name, value: slot.text, count }), culprits: [slot] };
}

function misplaced(now: Now<Input>, index: number, key: string): Failure | undefined {
  const { values, target } = now.input;
  const value = values[index];
  if (value === undefined) return undefined;
  return { say: say(key, { index, value, target }), culprits: [now.variable("values").at(index)] };
}

export const invariants: Lesson<Input>["invariants"] = {
  leftSmaller: {
    at: onComputed("low"),
    check(now) {
      const [{ values, target }, { low }] = [now.input, windowOf(now)];
      const index = values.findIndex((value, at) => at < low && value >= target);
      return outside(now, "low") ?? misplaced(now, index, "notSmaller");
    },
  },
  rightNotSmaller: {
    at: onComputed("high"),
    check(now) {
      const [{ values, target }, { high }] = [now.input, windowOf(now)];
      const index = values.findIndex((value, at) => at >= high && value < target);
      return outside(now, "high") ?? misplaced(now, index, "smaller");
    },
  },
  halves: {
    at: onPassEnd("find_first", 1),
    check(now) {
      const sizes = roundsOf(now, 2).map(({ low, high }) => high - low);
      const [before = 0, after = before] = sizes;
      if (before > 0 && 2 * after <= before) return undefined;
      return { say: before > 0 ? say("slow", { before, after }) : say("overrun") };
    },
  },
  closed: {
    at: onComputed("found"),
    check(now) {
      const [{ values, target }, { low, high }] = [now.input, windowOf(now)];
      if (low !== high) {
        const [from, to] = [now.variable("low"), now.variable("high")];
        return { say: say("open", { low: from.text, high: to.text }), culprits: [from, to] };
      }
      const [found, index] = [now.variable("found"), values.indexOf(target)];
      if (found.boolean === index >= 0) return undefined;
      return {
        say: say(index >= 0 ? "missed" : "imagined", { found: found.text, target, index }),
        culprits: [now.variable("values").at(index)],
      };
    },
  },
};
