import fc from "fast-check";
import { expect, test } from "vitest";
import { Quiz } from "../../src/run/quiz.ts";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { expectSound, lessonRunner } from "../../tests/support/lessons.ts";
import lesson from "./lesson.ts";

await testLesson(
  "knapsack",
  fc.record({ items: fc.array(fc.tuple(fc.nat(4), fc.nat(3)), { maxLength: 4 }), capacity: fc.nat(5) }),
);

const knapsack = await lessonRunner("knapsack");

test("the default table and load are those worked by hand", async () => {
  const { run, report } = await knapsack();
  expect(JSON.parse(run.last.variable("best").text)).toEqual([
    [0, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 5, 5, 5, 5, 5],
    [0, 2, 2, 5, 7, 7, 7, 7],
    [0, 2, 2, 5, 7, 8, 8, 11],
    [0, 2, 2, 5, 7, 8, 10, 11],
  ]);
  expect(report.result).toBe("(11, [3, 1])");
});

test("the largest input is checked in full", async () => {
  const items = Array.from({ length: 12 }, (_, at) => [5, 988 + at]);
  const { report } = await knapsack({ items, capacity: 50 });
  expectSound(report);
  expect(report.result).toBe("(9945, [12, 11, 10, 9, 8, 7, 6, 5, 4, 3])");
});

test("either of two best loads is accepted, in a listing and in an answer", async () => {
  const { run } = await knapsack(lesson.examples.tie);
  expect(new Quiz(run).mark(run.stepOfEvent("decide:1"), ["(2, 0)"]).verdict).toBe("tie");
  const other = await knapsack(lesson.examples.tie, ["best[i][w] > best[i - 1][w]", "i == 3"]);
  expectSound(other.report);
  expect([other.report.result, other.run.verdict]).toEqual(["(7, [3])", "accepted"]);
});

test.each([
  ["weight <= w", "weight < w", 0, "best[1][3] is 0, but trying every subset gives 5."],
  ["range(capacity + 1)", "range(capacity)", 1, "best[1][7] is 0, but trying every subset gives 5."],
  [
    "[w] > best",
    "[w] >= best",
    2,
    "After this choice for item 4, the load can reach 10, but the best is 11.",
  ],
  ["w -= items[i - 1][0]", "w -= items[i - 1][1]", 2, "w is 1, but the items taken leave a room of 3."],
  ["0, -1)", "1, -1)", 3, "[3] is not a load that fits and is worth the best value, 11."],
])("changing %s to %s is caught", async (from, to, invariant, sentence) => {
  const { report, tell } = await knapsack({}, [from, to]);
  expect(tell(report.invariants[invariant].firstFailure)).toBe(sentence);
});
