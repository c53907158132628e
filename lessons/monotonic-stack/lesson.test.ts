import fc from "fast-check";
import { expect, test } from "vitest";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { lessonRunner } from "../../tests/support/lessons.ts";

const awkward = fc.array(fc.integer({ min: -2, max: 2 }), { maxLength: 8 }).map((values) => ({ values }));

await testLesson("monotonic-stack", awkward);

const nearestSmaller = await lessonRunner("monotonic-stack");

test("each answer is where a walk to the left stops", async () => {
  for (const { values } of fc.sample(awkward, { seed: 61, numRuns: 10 })) {
    const walked = values.map((value, i) => {
      let at = i - 1;
      while (at >= 0 && values[at] >= value) at--;
      return at;
    });
    expect((await nearestSmaller({ values })).run.last.result.numbers()).toEqual(walked);
  }
});

test.each([
  [">= values[i]", "> values[i]", "unhidden"],
  ["stack.pop()", "stack.clear()", "unhidden"],
  ["nearest.append(stack[-1])", "nearest.append(stack[0])", "answered"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await nearestSmaller({}, [from, to]);
  expect(report.invariants.find((invariant) => invariant.id === id).firstFailure).toBeLessThan(
    report.steps.total,
  );
});
