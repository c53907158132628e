import fc from "fast-check";
import { expect, test } from "vitest";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { lessonRunner } from "../../tests/support/lessons.ts";

const awkward = fc.record({
  values: fc.array(fc.constantFrom(0, 0, 1, 9, 10, 11, 19, 90, 100, 101, 999), { maxLength: 6 }),
});

await testLesson("counting-sort", awkward);

const sort = await lessonRunner("counting-sort");

test("the result is what taking out the smallest item, again and again, gives", async () => {
  for (const { values } of fc.sample(awkward, { seed: 37, numRuns: 8 })) {
    const left = [...values];
    const wanted = values.map(() => left.splice(left.indexOf(Math.min(...left)), 1)[0]);
    expect((await sort({ values })).run.last.result.numbers()).toEqual(wanted);
  }
});

test.each([
  ["count[digit] += 1", "count[digit] = 1", "counted"],
  ["count[digit - 1]", "count[digit]", "started"],
  ["place[digit] += 1", "pass", "stable"],
  ["values = counting_sort", "counting_sort", "lastDigits"],
  ["unit <= largest", "unit < largest", "whole"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await sort({ values: [14, 12, 100, 2] }, [from, to]);
  expect(report.invariants.find((invariant) => invariant.id === id).firstFailure).toBeLessThan(
    report.steps.total,
  );
});
