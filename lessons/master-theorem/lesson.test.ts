import fc from "fast-check";
import { expect, test } from "vitest";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { expectSound, lessonRunner } from "../../tests/support/lessons.ts";

const factor = fc.oneof(fc.nat(12), fc.constantFrom(0, 99, 100, 909, 1000, 9999));

await testLesson("master-theorem", fc.record({ x: factor, y: factor }));

const multiply = await lessonRunner("master-theorem");

test.each([
  [0, 0],
  [10, 9],
  [1001, 990],
  [99_999_999, 99_999_999],
])("%i × %i is the product of long multiplication", async (x, y) => {
  const { report } = await multiply({ x, y });
  expectSound(report);
  expect(report.result).toBe(`${[...`${y}`].reduce((total, digit) => 10n * total + BigInt(x * digit), 0n)}`);
});

test("the levels' work falls, stays and rises with one, two and three calls", async () => {
  const { run } = await multiply({ x: 31_415_926, y: 27_182_818 });
  const rows = run.picture(run.steps).tables.at(-1);
  expect(rows.map(([, ...works]) => works.join(" "))).toEqual(["8 4 2 1", "8 8 8 8", "8 12 18 27"]);
});

test.each([
  ["high * shift * shift", "high * shift", "product"],
  ["x1 + x0, y1 + y0", "x1 + y1, x0 + y0", "crossed"],
  ["karatsuba(x0, y0, half)", "x0 * y0", "levels"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await multiply({}, [from, to]);
  const { firstFailure } = report.invariants.find((invariant) => invariant.id === id);
  expect(firstFailure).toBeLessThan(report.steps.total);
});
