import { type Check, fail, type Spend } from "gaam";
import { countDirectly } from "./diagonals.ts";
import { entry, type Input } from "./state.ts";

/** The placements on the whole board that have at most `most` bishops on black. */
function countUpTo({ n, k }: Input, most: number, spend: Spend): bigint {
  const [black, white] = [countDirectly(n, 2 * n - 1, spend), countDirectly(n, 2 * n - 2, spend)];
  return black.slice(0, most + 1).reduce((total, ways, count) => total + ways * (white[k - count] ?? 0n), 0n);
}

export const directCount: Check<Input> = (now, spend) => {
  const { i, j, value } = entry(now);
  const truth = countDirectly(now.input.n, i, spend)[j] ?? 0n;
  return value !== truth && fail("wrongCell", { i, j, value, truth }, now.variable("D").at(i, j));
};

export const total: Check<Input> = ({ input, result }, spend) => {
  const truth = input.k > 2 * input.n - 1 && result.integer === 0n ? 0n : countUpTo(input, input.k, spend);
  return result.integer !== truth && fail("wrongTotal", { value: result.text, truth });
};

export const sumSoFar: Check<Input> = (now, spend) => {
  const [{ ans, D }, black, { n, k }] = [now.variables("ans", "D"), now.number("black"), now.input];
  const truth = black >= 0 ? countUpTo(now.input, black, spend) : 0n;
  const [values, factors] = [
    { value: ans.text, truth, black },
    [D.at(2 * n - 1, black), D.at(2 * n - 2, k - black)],
  ];
  return ans.integer !== truth && fail(black >= 0 ? "wrongSum" : "wrongStart", values, factors);
};
