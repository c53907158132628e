import fc from "fast-check";
import { expect, test } from "vitest";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { lessonRunner, marksOf } from "../../tests/support/lessons.ts";

const awkward = fc.record({
  values: fc.array(fc.integer({ min: -2, max: 2 }), { maxLength: 7 }),
  seed: fc.oneof(fc.nat(3), fc.nat(1_000_000)),
});

await testLesson("quicksort", awkward);

const sort = await lessonRunner("quicksort");

test("it agrees with counting each value", async () => {
  for (const input of fc.sample(awkward, { seed: 33, numRuns: 10 })) {
    const counted = [-2, -1, 0, 1, 2].flatMap((value) => input.values.filter((item) => item === value));
    expect((await sort(input)).report.result).toBe(`[${counted.join(", ")}]`);
  }
});

test("a bar keeps its id through every swap", async () => {
  const { run } = await sort();
  const valuesAt = (step) =>
    Object.fromEntries(
      marksOf(run.picture(step)).flatMap(({ id, text }) => (/^item\d+:text$/.test(id) ? [[id, text]] : [])),
    );
  expect(Object.keys(valuesAt(1))).toHaveLength(9);
  for (const step of run.eventSteps) expect(valuesAt(step)).toEqual(valuesAt(1));
});

test.each([
  ["values[i] > pivot", "values[i] > pivot + 10", "zones"],
  ["values[i], values[less] = values[less], values[i]", "values[less] = values[i]", "zones"],
  ["while i < more", "while i < more - 1", "split"],
  ["values, 0, len(values)", "values, 1, len(values)", "belongs"],
  ["quicksort(values, more, high)", "quicksort(values, more + 1, high)", "solved"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await sort({}, [from, to]);
  expect(report.invariants.find((invariant) => invariant.id === id).firstFailure).toBeLessThan(
    report.steps.total,
  );
});
