import fc from "fast-check";
import { expect, test } from "vitest";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { lessonRunner } from "../../tests/support/lessons.ts";

const awkward = fc
  .tuple(fc.array(fc.constantFrom(0, 0, 1, 2, 3, 11), { maxLength: 6 }), fc.integer({ min: 1, max: 7 }))
  .map(([values, k]) => ({ values, k }));

await testLesson("search-the-answer", awkward);

const leastLimit = await lessonRunner("search-the-answer");

/** Before each item, tries both cutting and not cutting. */
function least([value, ...rest], cuts, load = 0) {
  if (value === undefined) return load;
  const joined = least(rest, cuts, load + value);
  return cuts > 0 ? Math.min(joined, Math.max(load, least(rest, cuts - 1, value))) : joined;
}

test("its answer is the best of all cuttings", async () => {
  for (const input of fc.sample(awkward, { seed: 49, numRuns: 10 }))
    expect((await leastLimit(input)).run.last.result.number).toBe(least(input.values, input.k - 1));
});

test.each([
  ["low = -1", "low = 11", "lowFails"],
  ["high = middle", "high = middle - 5", "highFits"],
  ["load + values[i] > limit", "load + values[i] >= limit", "staysAhead"],
  ["parts <= k", "parts == k", "truthful"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await leastLimit({}, [from, to]);
  expect(report.invariants.find((invariant) => invariant.id === id).firstFailure).toBeLessThan(
    report.steps.total,
  );
});
