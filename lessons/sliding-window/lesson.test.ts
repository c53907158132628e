import fc from "fast-check";
import { expect, test } from "vitest";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { lessonRunner } from "../../tests/support/lessons.ts";

const awkward = fc.array(fc.integer({ min: -2, max: 2 }), { maxLength: 8 }).map((values) => ({ values }));

await testLesson("sliding-window", awkward);

const longestDistinct = await lessonRunner("sliding-window");

test("its answer is the longest walk from any start to a repeat", async () => {
  for (const { values } of fc.sample(awkward, { seed: 50, numRuns: 10 })) {
    const walks = values.map((_, start) => {
      let end = start;
      while (end < values.length && values.indexOf(values[end], start) === end) end++;
      return end - start;
    });
    expect((await longestDistinct({ values })).run.last.result.number).toBe(Math.max(0, ...walks));
  }
});

test.each([
  ["last[value] + 1", "right", "longest"],
  ["last[value] = right", "last.setdefault(value, right)", "remembered"],
  ["right - left + 1", "right - left", "record"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await longestDistinct({}, [from, to]);
  expect(report.invariants.find((invariant) => invariant.id === id).firstFailure).toBeLessThan(
    report.steps.total,
  );
});
