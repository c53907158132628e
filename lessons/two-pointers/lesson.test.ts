import fc from "fast-check";
import { expect, test } from "vitest";
import { readInput } from "../../src/lesson/input.ts";
import { plain } from "../../src/locale/phrase.ts";
import { Quiz } from "../../src/run/quiz.ts";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { lessonRunner } from "../../tests/support/lessons.ts";

await testLesson(
  "two-pointers",
  fc.record({
    values: fc
      .array(fc.integer({ min: -3, max: 3 }), { maxLength: 7 })
      .map((all) => all.sort((a, b) => a - b)),
    target: fc.integer({ min: -6, max: 6 }),
  }),
);

const twoSum = await lessonRunner("two-pointers");

test.each([
  [12, "[2, 3]"],
  [11, "[0, 4]"],
  [6, "[]"],
])("in 1 3 4 8 10, the sum %i gives %s", async (target, result) => {
  expect((await twoSum({ values: [1, 3, 4, 8, 10], target })).report.result).toBe(result);
});

test("an unsorted array is refused, with the place where its order breaks", async () => {
  const { run } = await twoSum();
  expect.assertions(4);
  try {
    readInput(run.lesson, [["values", "3 1 2"]]);
  } catch (refusal) {
    refusal.wordsIn = () => run.words;
    expect(refusal.field).toBe("values");
    expect(plain(refusal.in("en"), "en")).toContain("index 1: values[0] = 3 is larger than values[1] = 1");
  }
});

test("any pair with the sum is accepted, and no other", async () => {
  const isAccepted = async (answer) =>
    (await twoSum({ values: [1, 2, 3, 4, 5], target: 6 }, ["return answer", `return ${answer}`])).run
      .verdict === "accepted";
  expect(await isAccepted("[1, 3]")).toBe(true);
  for (const wrong of ["[2, 2]", "[0, 3]", "[]", "None"]) expect(await isAccepted(wrong), wrong).toBe(false);
});

test("an equal item is just as useless as the one that is dropped", async () => {
  const { run } = await twoSum({ values: [1, 1, 4, 6], target: 10 });
  const verdictOn = (index) => new Quiz(run).mark(run.stepOfEvent("discard:1"), [`${index}`]).verdict;
  expect([0, 1, 2, 3].map(verdictOn)).toEqual(["right", "tie", "wrong", "wrong"]);
});

test.each([
  ["total < target", "total > target", "nothingLost"],
  ["+ values[right]", "+ values[right - 1]", "twoItems"],
  ["right -= 1", "right -= 2", "progress"],
  ["total == target", "total >= target", "progress"],
  ["while left < right", "while left > right", "exhausted"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await twoSum({}, [from, to]);
  expect(report.invariants.find((invariant) => invariant.id === id).firstFailure).toBeGreaterThan(0);
});
