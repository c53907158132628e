import fc from "fast-check";
import { expect, test } from "vitest";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { lessonRunner } from "../../tests/support/lessons.ts";
import lesson from "./lesson.ts";

const awkward = fc.record({ a: fc.nat(12), b: fc.nat(12) }).filter(({ a, b }) => a + b > 0);

await testLesson("euclid", awkward);

const euclid = await lessonRunner("euclid");

test("it finds the least positive combination, with the smallest coefficients", async () => {
  const range = Array.from({ length: 25 }, (_, at) => at - 12);
  const size = ([, x, y]) => Math.abs(x) + Math.abs(y);
  for (const { a, b } of fc.sample(awkward, { seed: 65, numRuns: 15 })) {
    const [best] = range
      .flatMap((x) => range.map((y) => [x * a + y * b, x, y]))
      .filter(([value]) => value > 0)
      .sort((one, other) => one[0] - other[0] || size(one) - size(other) || one[1] - other[1]);
    expect((await euclid({ a, b })).run.last.result.numbers()).toEqual(best);
  }
});

test("the longest run within the bounds is judged in full", async () => {
  const { run } = await euclid({ a: 433_494_437, b: 701_408_733 });
  expect(run.verdict).toBe("accepted");
  expect(run.picture(run.steps).tables[0].at(-1)[0]).toBe("0");
});

test("two zeros are refused", async () => {
  await expect(euclid({ a: 0, b: 0 })).rejects.toMatchObject({ field: "b" });
});

test("the bug is as its story tells", async () => {
  expect((await euclid({}, lesson.bug.python)).report.result).toBe("[6, 0, -4]");
});

test.each([
  ["r1 - q * r2", "r1 - q * r2 - 1", "kept"],
  ["y1 - q * y2", "y1 + q * y2", "combined"],
  ["r2 > 0", "r2 > 6", "shrinking"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await euclid({}, [from, to]);
  expect(report.invariants.find((invariant) => invariant.id === id).firstFailure).toBeLessThan(
    report.steps.total,
  );
});
