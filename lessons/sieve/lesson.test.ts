import fc from "fast-check";
import { expect, test } from "vitest";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { expectSound, lessonRunner } from "../../tests/support/lessons.ts";
import lesson from "./lesson.ts";

const nearSquares = fc.constantFrom(1, 2, 3, 4, 5, 8, 9, 10, 24, 25, 26, 48, 49, 50);

await testLesson("sieve", fc.record({ n: fc.oneof(nearSquares, fc.integer({ min: 1, max: 30 })) }));

const sieve = await lessonRunner("sieve");

test.each([1, 2, 4, 9, 25, 121, 300])(
  "up to %i, it lists the numbers with exactly two divisors",
  async (n) => {
    const numbers = Array.from({ length: n }, (_, at) => at + 1);
    const { run, report } = await sieve({ n });
    expectSound(report);
    expect(run.last.result.numbers()).toEqual(
      numbers.filter((number) => numbers.filter((divisor) => number % divisor === 0).length === 2),
    );
  },
);

test("the bug is as its story tells", async () => {
  expect((await sieve({ n: 49 }, lesson.bug.python)).report.result).toMatch(/43, 47, 49]$/);
});

test.each([
  ["range(p * p,", "range(p,", "exact"],
  ["isqrt(n) + 1", "5", "complete"],
  ["number in range(2,", "number in range(1,", "listed"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await sieve({}, [from, to]);
  expect(report.invariants.find((invariant) => invariant.id === id).firstFailure).toBeLessThan(
    report.steps.total,
  );
});
