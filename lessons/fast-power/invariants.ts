import { type Lesson, onComputed, onPassEnd, say } from "gaam";
import { type Input, product, wanted } from "./powers.ts";
import { isInLoop, roundStart, slotsOf } from "./rounds.ts";

export const invariants: Lesson<Input>["invariants"] = {
  conserved: {
    at: onPassEnd("fast_power", 1),
    check(now, spend) {
      const culprits = slotsOf(now);
      spend(100 * now.variable("exponent").text.length);
      const truth = wanted(now.input);
      const value = product(
        culprits.map((slot) => slot.integer),
        now.input.m,
      );
      if (value === undefined) return { say: say("notWhole"), culprits };
      return value === truth ? undefined : { say: say("changed", { value, truth }), culprits };
    },
  },
  halved: {
    at: onPassEnd("fast_power", 1),
    check(now) {
      const [exponent, old] = [now.variable("exponent"), roundStart(now).variable("exponent")];
      const values = { exponent: exponent.text, old: old.text };
      if (!(2 * exponent.number <= old.number)) return { say: say("slow", values), culprits: [exponent] };
      // A loop's end has no trigger, so its last round is known by what follows: `result` is returned as it is.
      const isLast =
        now.last.variable("exponent").equals(exponent) && now.last.result.equals(now.variable("result"));
      return isLast && exponent.number > 0 ? { say: say("early", values), culprits: [exponent] } : undefined;
    },
  },
  reduced: {
    at: onComputed("result"),
    check(now) {
      const modulus = now.input.m;
      for (const name of isInLoop(now) ? ["result", "base"] : ["result"]) {
        const slot = now.variable(name);
        if (!(slot.number >= 0 && slot.number < modulus))
          return { say: say("outside", { name, largest: modulus - 1 }), culprits: [slot] };
      }
      return undefined;
    },
  },
};
