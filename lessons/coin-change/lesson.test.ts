import fc from "fast-check";
import { expect, test } from "vitest";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { expectSound, lessonRunner } from "../../tests/support/lessons.ts";

const awkward = fc.record({
  coins: fc.array(fc.integer({ min: 1, max: 7 }), { maxLength: 4 }),
  amount: fc.nat(9),
});
await testLesson("coin-change", awkward);

const coinChange = await lessonRunner("coin-change");

/** Lists every sequence of coins, shortest first and then in dictionary order. */
function bruteForce({ coins, amount }) {
  const total = (paid) => paid.reduce((a, b) => a + b, 0);
  const kinds = [...new Set(coins)].sort();
  for (let level = [[]]; level.length > 0; ) {
    const found = level.find((paid) => total(paid) === amount);
    if (found) return `(${found.length}, [${found.join(", ")}])`;
    level = level
      .flatMap((paid) => kinds.map((coin) => [...paid, coin]))
      .filter((paid) => total(paid) <= amount);
  }
  return "(-1, [])";
}

test("it agrees with a brute force", async () => {
  for (const input of fc.sample(awkward, { seed: 43, numRuns: 20 }))
    expect((await coinChange({ ...input })).report.result).toBe(bruteForce(input));
});

test("the largest input is checked in full", async () => {
  const { report } = await coinChange({ coins: [1, 2, 3, 4, 5, 6], amount: 40 });
  expectSound(report);
  expect(report.result).toBe("(7, [4, 6, 6, 6, 6, 6, 6])");
});

test.each([
  ["coin <= x", "coin < x", 0, "fewest[2] is ∞, but trying every handful of coins gives 1."],
  [
    "+ 1 < fewest[x]",
    "+ 1 < fewest[x] + 1",
    1,
    "last[7] is 5, which is as good, but a tie goes to the smallest coin, 2.",
  ],
  ["(1, amount + 1)", "(1, amount)", 2, "fewest[10] is ∞, but trying every handful of coins gives 2."],
  ["x -= last[x]", "x -= 1", 3, "The coins [5] and the 9 left to pay do not add up to 10."],
  ["x > 0", "x > 5", 4, "The walk ends with [5], which does not add up to 10."],
])("changing %s to %s is caught", async (from, to, invariant, sentence) => {
  const { report, tell } = await coinChange({}, [from, to]);
  expect(tell(report.invariants[invariant].firstFailure)).toBe(sentence);
});
