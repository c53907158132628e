import fc from "fast-check";
import { expect, test } from "vitest";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { lessonRunner } from "../../tests/support/lessons.ts";

const awkward = fc.array(fc.integer({ min: -2, max: 2 }), { maxLength: 6 }).chain((values) => {
  const index = fc.nat(Math.max(0, values.length - 1));
  const query = fc.tuple(index, index).map((ends) => ends.toSorted());
  return fc.array(query, { maxLength: values.length > 0 ? 4 : 0 }).map((queries) => ({ values, queries }));
});

await testLesson("prefix-sums", awkward);

const rangeSums = await lessonRunner("prefix-sums");

test("each answer is what a walk over the array adds up", async () => {
  for (const input of fc.sample(awkward, { seed: 30, numRuns: 10 })) {
    const walked = input.queries.map(([first, last]) =>
      input.values.reduce((total, value, at) => (at >= first && at <= last ? total + value : total), 0),
    );
    expect((await rangeSums(input)).run.last.result.numbers()).toEqual(walked);
  }
});

test("a query that runs backwards is refused", async () => {
  await expect(rangeSums({ queries: [[3, 2]] })).rejects.toMatchObject({ field: "queries" });
});

test.each([
  ["prefix[i] + values[i]", "values[i]", "filled"],
  ["in range(n)", "in range(n - 1)", "ready"],
  ["prefix[first]", "prefix[first + 1]", "answered"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await rangeSums({}, [from, to]);
  expect(report.invariants.find((invariant) => invariant.id === id).firstFailure).toBeLessThan(
    report.steps.total,
  );
});
