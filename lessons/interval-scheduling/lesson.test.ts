import fc from "fast-check";
import { expect, test } from "vitest";
import { Quiz } from "../../src/run/quiz.ts";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { expectSound, lessonRunner } from "../../tests/support/lessons.ts";

const interval = fc
  .tuple(fc.integer({ min: -3, max: 4 }), fc.integer({ min: 1, max: 3 }))
  .map(([start, length]) => [start, start + length]);
const awkward = fc.record({ intervals: fc.array(interval, { maxLength: 7 }) }, { noNullPrototype: true });

await testLesson("interval-scheduling", awkward);

const schedule = await lessonRunner("interval-scheduling");

/** Tries every subset. */
function most([first, ...rest]) {
  if (!first) return 0;
  return Math.max(most(rest), 1 + most(rest.filter(([start, end]) => end <= first[0] || start >= first[1])));
}

test("it chooses as many as the best subset has", async () => {
  for (const input of fc.sample(awkward, { seed: 7, numRuns: 30 })) {
    const { run, report } = await schedule(input);
    expectSound(report);
    expect(run.last.result.length).toBe(most(input.intervals));
  }
});

test("the default run makes the exchange that the article shows, and allows for a tie", async () => {
  const { run, report, tell } = await schedule();
  expect(report.result).toBe("[(1, 4), (4, 7), (8, 12), (12, 16)]");
  expect(tell(run.stepOfEvent("take:2"))).toMatch(/\(4, 7\).*\(5, 8\)/);
  const verdict = (name) => new Quiz(run).mark(run.stepOfEvent("take:4"), [name]).verdict;
  expect(["(12, 16)", "(13, 16)", "(11, 13)"].map(verdict)).toEqual(["right", "tie", "wrong"]);
});

test.each([[[5, 5]], [[5, 2]]])("the interval %j is refused by its place", async (wrong) => {
  await expect(schedule({ intervals: [[0, 1], wrong] })).rejects.toMatchObject({
    field: "intervals",
    saying: { key: "backwards", values: { position: 2 } },
  });
});

test.each([
  ["start >= free_from", "end >= free_from", "extendsToOptimum", "clash"],
  ["-inf", "inf", "extendsToOptimum", "badDrop"],
  ["itemgetter(1)", "itemgetter(0)", "extendsToOptimum", "badTake"],
  ["append((start, end))", "append((end, start))", "extendsToOptimum", "stranger"],
  ["free_from = end", "free_from = end - 1", "staysAhead", "behind"],
  ["in order:", "in order[:-2]:", "allCrossed", "uncrossed"],
])("changing %s to %s breaks %s", async (from, to, id, key) => {
  const { run } = await schedule({}, [from, to]);
  expect(run.verdicts.find((verdict) => verdict.id === id).firstFailure.say.key).toBe(key);
});
