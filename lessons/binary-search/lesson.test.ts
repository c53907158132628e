import fc from "fast-check";
import { expect, test } from "vitest";
import { readInput } from "../../src/lesson/input.ts";
import { plain } from "../../src/locale/phrase.ts";
import { Quiz } from "../../src/run/quiz.ts";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { lessonRunner } from "../../tests/support/lessons.ts";

await testLesson(
  "binary-search",
  fc.record({
    values: fc
      .array(fc.integer({ min: -3, max: 3 }), { maxLength: 9 })
      .map((all) => all.sort((a, b) => a - b)),
    target: fc.integer({ min: -4, max: 4 }),
  }),
);

const search = await lessonRunner("binary-search");

test.each([
  [8, "(1, True)"],
  [10, "(3, False)"],
  [2, "(0, False)"],
  [22, "(5, False)"],
])("in 3 8 8 15 21, looking for %i gives %s", async (target, result) => {
  expect((await search({ values: [3, 8, 8, 15, 21], target })).report.result).toBe(result);
});

test("an unsorted array is refused, with the place where its order breaks", async () => {
  const { run } = await search();
  expect.assertions(4);
  try {
    readInput(run.lesson, [["values", "1 4 4 9 6 2"]]);
  } catch (refusal) {
    refusal.wordsIn = () => run.words;
    expect(refusal.field).toBe("values");
    expect(plain(refusal.in("en"), "en")).toContain("index 4: values[3] = 9 is larger than values[4] = 6");
  }
});

test("either middle of an even window is a valid probe", async () => {
  const { run } = await search();
  const verdictOn = (index) => new Quiz(run).mark(run.stepOfEvent("probe:1"), [`${index}`]).verdict;
  expect([5, 6, 7, 8].map(verdictOn)).toEqual(["wrong", "tie", "right", "wrong"]);
});

test.each([
  ["values[middle] < target", "values[middle] <= target", "leftSmaller"],
  ["high = middle", "high = middle - 2", "rightNotSmaller"],
  ["low = middle + 1", "low += 1", "halves"],
  ["while low < high", "while low + 1 < high", "closed"],
  ["values[low] ==", "values[low - 1] ==", "closed"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await search({ target: id === "rightNotSmaller" ? 26 : 17 }, [from, to]);
  expect(report.invariants.find((invariant) => invariant.id === id).firstFailure).toBeLessThan(
    report.steps.total,
  );
});
