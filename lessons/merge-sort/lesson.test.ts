import fc from "fast-check";
import { expect, test } from "vitest";
import { Quiz } from "../../src/run/quiz.ts";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { lessonRunner, marksOf } from "../../tests/support/lessons.ts";

await testLesson(
  "merge-sort",
  fc.record({ values: fc.array(fc.integer({ min: -2, max: 2 }), { maxLength: 7 }) }),
);

const sort = await lessonRunner("merge-sort");

test.each([
  [[3, 1, 4, 2], "([1, 2, 3, 4], 3)"],
  [[2, 3, 8, 6, 1], "([1, 2, 3, 6, 8], 5)"],
  [[2, 1, 2, 1], "([1, 1, 2, 2], 3)"],
  [[], "([], 0)"],
])("%j gives %s", async (values, result) => {
  expect((await sort({ values })).report.result).toBe(result);
});

test.each(["python", "cpp"])(
  "in %s, the picture has a dot for each inversion counted so far",
  async (language) => {
    const { run } = await (await lessonRunner("merge-sort", language))();
    const dotsAt = (step) =>
      marksOf(run.picture(step)).filter(({ shape, id }) => shape === "circle" && !id).length;
    const lastMerge = [17, 18, 19, 20, 21, 22, 23, 24].map((move) => dotsAt(run.stepOfEvent(`move:${move}`)));
    expect(lastMerge).toEqual([10, 10, 13, 13, 15, 15, 16, 16]);
  },
);

test("of two equal fronts, only the left may move", async () => {
  const { run } = await sort();
  const verdictOn = (index) => new Quiz(run).mark(run.stepOfEvent("move:20"), [`${index}`]).verdict;
  expect([1, 6].map(verdictOn)).toEqual(["right", "wrong"]);
});

test.each([
  ["count += merge(", "count = merge(", "solved"],
  ["values[low:high] = merged", "pass", "solved"],
  ["values[i] <= values[j]", "values[i] >= values[j]", "smallestFirst"],
  ["crossings += middle - i", "crossings += 1", "crossed"],
  ["values, 0, len(values)", "values, 1, len(values)", "whole"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await sort({}, [from, to]);
  expect(report.invariants.find((invariant) => invariant.id === id).firstFailure).toBeLessThan(
    report.steps.total,
  );
});
