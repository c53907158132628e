import fc from "fast-check";
import { expect, test } from "vitest";
import { readInput } from "../../src/lesson/input.ts";
import { Quiz } from "../../src/run/quiz.ts";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { lessonRunner } from "../../tests/support/lessons.ts";

const small = fc.integer({ min: -2, max: 2 });

await testLesson(
  "segment-tree",
  fc.array(small, { minLength: 1, maxLength: 7 }).chain((values) =>
    fc
      .tuple(fc.nat(values.length - 1), small, fc.nat(values.length), fc.nat(values.length))
      .map(([index, value, a, b]) => ({
        values,
        index,
        value,
        left: Math.min(a, b),
        right: Math.max(a, b),
      })),
  ),
);

const solve = await lessonRunner("segment-tree");

test("the article's example sums to 37, and its first exercise takes four nodes", async () => {
  expect((await solve()).report.result).toBe("37");
  const { run, report } = await solve({ values: Array(16).fill(1), left: 3, right: 13 });
  expect(new Quiz(run).answerAt(run.stepOfEvent("query:1"))).toEqual([
    "[3, 4)",
    "[4, 8)",
    "[8, 12)",
    "[12, 13)",
  ]);
  expect(report.events.take).toBe(4);
});

test("a range that ends before it starts is refused", async () => {
  const { lesson } = (await solve()).run;
  expect(() => readInput(lesson, Object.entries({ left: "5", right: "2" }))).toThrow(
    expect.objectContaining({ field: "right" }),
  );
});

test.each([
  ["values[lo]", "values[lo - 1]", "built"],
  ["tree[node] = value\n", "tree[node] += value\n", "updated"],
  ["right <= lo", "right <= lo + 1", "partition"],
  ["left <= lo and", "left <= lo or", "partition"],
  ["return first +", "return first -", "partition"],
])("changing %j to %j breaks %s", async (from, to, id) => {
  const { report } = await solve({}, [from, to]);
  expect(report.invariants.find((invariant) => invariant.id === id).firstFailure).toBeLessThan(
    report.steps.total,
  );
});
