import fc from "fast-check";
import { expect, test } from "vitest";
import { Quiz } from "../../src/run/quiz.ts";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { lessonRunner } from "../../tests/support/lessons.ts";

const awkward = fc
  .tuple(
    fc.array(fc.integer({ min: -2, max: 2 }), { minLength: 1, maxLength: 8 }),
    fc.nat(7),
    fc.oneof(fc.nat(3), fc.nat(1_000_000)),
  )
  .map(([values, k, seed]) => ({ values, k: 1 + (k % values.length), seed }));

await testLesson("quickselect", awkward);

const select = await lessonRunner("quickselect");

test("it agrees with removing the smallest item k - 1 times", async () => {
  for (const input of fc.sample(awkward, { seed: 34, numRuns: 10 })) {
    const left = [...input.values];
    for (let removed = 1; removed < input.k; removed++) left.splice(left.indexOf(Math.min(...left)), 1);
    expect((await select(input)).report.result).toBe(`${Math.min(...left)}`);
  }
});

test("the rank falls only on going right", async () => {
  const { run } = await select();
  const ranks = [1, 2, 3].map((round) => new Quiz(run).answerAt(run.stepOfEvent(`narrow:${round}`)));
  expect(ranks).toEqual([5, 2, 2]);
});

test.each([
  ["k -= more - low", "k -= less - low", "narrows"],
  ["low, high = 0, len(values)", "low, high = 1, len(values)", "begins"],
  ["k > more - low", "k < more - low", "stops"],
  ["values[i] > pivot", "values[i] > pivot + 10", "zones"],
  ["while i < more", "while i < more - 1", "split"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await select({}, [from, to]);
  expect(report.invariants.find((invariant) => invariant.id === id).firstFailure).toBeLessThan(
    report.steps.total,
  );
});
