import fc from "fast-check";
import { expect, test } from "vitest";
import { readInput } from "../../src/lesson/input.ts";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { expectSound, lessonRunner } from "../../tests/support/lessons.ts";
import lesson from "./lesson.ts";

const small = fc.integer({ min: -2, max: 2 });
const awkward = fc.array(small, { maxLength: 9 }).chain((values) => {
  const place = fc.integer({ min: 1, max: Math.max(1, values.length) });
  const operation = fc.oneof(
    fc.tuple(fc.constant(1), place, small),
    fc.tuple(place, place).map((ends) => [2, ...ends.toSorted()]),
  );
  return fc
    .array(operation, { maxLength: values.length > 0 ? 5 : 0 })
    .map((operations) => ({ values, operations }));
});

await testLesson("fenwick-tree", awkward);

const solve = await lessonRunner("fenwick-tree");

test("each answer adds up all that was put in its range before it", async () => {
  for (const input of fc.sample(awkward, { seed: 62, numRuns: 10 })) {
    const history = [...input.values.map((value, at) => [1, at + 1, value]), ...input.operations];
    const within =
      (a, b) =>
      (total, [kind, place, delta]) =>
        kind === 1 && place >= a && place <= b ? total + delta : total;
    const wanted = history.flatMap(([kind, a, b], at) =>
      kind === 2 ? [history.slice(0, at).reduce(within(a, b), 0)] : [],
    );
    expect((await solve(input)).run.last.result.numbers()).toEqual(wanted);
  }
});

test("the largest input is checked in full", async () => {
  const operations = Array.from({ length: 10 }, (_, at) => (at % 2 ? [2, 16, 31] : [1, 1, -999]));
  expectSound((await solve({ values: Array(32).fill(-999), operations })).report);
});

test.each(["3 1 1", "1 0 5", "2 1 9", "2 4 3"])("%s is refused", (typed) => {
  expect(() => readInput(lesson, [["operations", typed]])).toThrow(
    expect.objectContaining({ field: "operations" }),
  );
});

test("the bug is as its story tells", async () => {
  expect((await solve({}, lesson.bug.python)).report.result).toBe("[28, 20, -25]");
});

test.each([
  ["i += i & -i", "i += 1", "covering"],
  ["i -= i & -i", "i -= 1", "tiling"],
  ["a - 1", "a", "answered"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await solve({}, [from, to]);
  expect(report.invariants.find((invariant) => invariant.id === id).firstFailure).toBeLessThan(
    report.steps.total,
  );
});
