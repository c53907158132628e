import { type Lesson, onComputed, onFinish, say } from "gaam";
import { countDirectly } from "./diagonals.ts";
import { entry, isEntry } from "./entry.ts";
import type { Input } from "./picture.ts";

/** The placements on the whole board that have at most `most` bishops on black. */
function countUpTo({ n, k }: Input, most: number, spend: (work: number) => void): bigint {
  const [black, white] = [countDirectly(n, 2 * n - 1, spend), countDirectly(n, 2 * n - 2, spend)];
  return black.slice(0, most + 1).reduce((total, ways, count) => total + ways * (white[k - count] ?? 0n), 0n);
}

export const invariants: Lesson<Input>["invariants"] = {
  directCount: {
    at: onComputed("D"),
    when: isEntry,
    check(now, spend) {
      const { i, j, value } = entry(now);
      const truth = countDirectly(now.input.n, i, spend)[j] ?? 0n;
      if (value === truth) return undefined;
      return { say: say("wrongCell", { i, j, value, truth }), culprits: [now.variable("D").at(i, j)] };
    },
  },
  total: {
    at: onFinish(),
    check({ input, result }, spend) {
      if (input.k > 2 * input.n - 1 && result.integer === 0n) return undefined;
      const truth = countUpTo(input, input.k, spend);
      return result.integer === truth ? undefined : { say: say("wrongTotal", { value: result.text, truth }) };
    },
  },
  sumSoFar: {
    at: onComputed("ans"),
    check(now, spend) {
      const [ans, black] = [now.variable("ans"), now.number("black")];
      const hasBegun = black >= 0;
      const truth = hasBegun ? countUpTo(now.input, black, spend) : 0n;
      if (ans.integer === truth) return undefined;
      const { n, k } = now.input;
      const factors = [now.variable("D").at(2 * n - 1, black), now.variable("D").at(2 * n - 2, k - black)];
      const values = { value: ans.text, truth, ...(hasBegun && { black }) };
      return { say: say(hasBegun ? "wrongSum" : "wrongStart", values), culprits: factors };
    },
  },
};
