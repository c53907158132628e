import fc from "fast-check";
import { expect, test } from "vitest";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { expectSound, lessonRunner } from "../../tests/support/lessons.ts";

const awkward = fc.record({
  moves: fc.array(fc.integer({ min: 1, max: 5 }), { maxLength: 4 }),
  piles: fc.array(fc.nat(5), { minLength: 1, maxLength: 3 }),
});
await testLesson("winning-positions", awkward);

const game = await lessonRunner("winning-positions");

function bruteForce({ moves, piles }) {
  const wins = (now) => now.some((x, at) => moves.some((take) => take <= x && !wins(now.with(at, x - take))));
  const told = (now) => (wins(now) ? "True" : "False");
  const alone = Array.from({ length: Math.max(...piles) + 1 }, (_, x) => told([x]));
  return `([${alone.join(", ")}], ${told(piles)})`;
}

test("it agrees with a brute force", async () => {
  for (const input of fc.sample(awkward, { seed: 68, numRuns: 12 }))
    expect((await game({ ...input })).report.result).toBe(bruteForce(input));
});

test("the largest input is checked in full", async () => {
  expectSound((await game({ moves: [1, 2, 3, 4, 5], piles: [16, 15, 14] })).report);
});

test.each([
  ["not wins[x - take]", "wins[x - take]", "trueOutcome"],
  ["while seen", "if seen", "trueNumber"],
  ["max(piles)", "min(piles)", "wholeTables"],
  ["total ^=", "total +=", "trueTotal"],
  ["total != 0", "total == 0", "trueWinner"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await game({}, [from, to]);
  expect(report.invariants.find((each) => each.id === id).firstFailure).toBeGreaterThan(0);
});
