import fc from "fast-check";
import { expect, test } from "vitest";
import { Quiz } from "../../src/run/quiz.ts";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { lessonRunner } from "../../tests/support/lessons.ts";

const awkward = fc.record({ values: fc.array(fc.integer({ min: -2, max: 2 }), { maxLength: 8 }) });

await testLesson("heapsort", awkward);

const sort = await lessonRunner("heapsort");

test("it agrees with counting each value", async () => {
  for (const input of fc.sample(awkward, { seed: 35, numRuns: 10 })) {
    const counted = [-2, -1, 0, 1, 2].flatMap((value) => input.values.filter((item) => item === value));
    expect((await sort(input)).report.result).toBe(`[${counted.join(", ")}]`);
  }
});

test("the later rounds are asked about as a whole", async () => {
  const { run } = await sort();
  const levels = [3, 4, 5, 6, 7].map((round) => new Quiz(run).answerAt(run.stepOfEvent(`take:${round}`)));
  expect(levels).toEqual([1, 1, 2, 1, 1]);
});

test.each([
  ["values[right] > values[child]", "values[right] < values[child]", "sinking"],
  ["while 2 * i + 1 < size", "while 2 * i + 1 < size // 2", "heaps"],
  ["range(n // 2 - 1, -1, -1)", "range(n // 2 - 1, 0, -1)", "largest"],
  ["range(n - 1, 0, -1)", "range(n - 1, 1, -1)", "whole"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await sort({}, [from, to]);
  expect(report.invariants.find((invariant) => invariant.id === id).firstFailure).toBeLessThan(
    report.steps.total,
  );
});
