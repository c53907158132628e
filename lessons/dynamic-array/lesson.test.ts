import fc from "fast-check";
import { expect, test } from "vitest";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { lessonRunner, marksOf } from "../../tests/support/lessons.ts";
import lesson from "./lesson.ts";

await testLesson(
  "dynamic-array",
  fc.record({ values: fc.array(fc.integer({ min: -2, max: 2 }), { maxLength: 9 }) }),
);

const append = await lessonRunner("dynamic-array");

test.each([0, 1, 2, 5, 16, 17])("%i appends copy the items at each power of two", async (count) => {
  const values = Array.from({ length: count }, (_, index) => (index % 3) - 1);
  const copies = [1, 2, 4, 8, 16].filter((size) => size < count).reduce((a, b) => a + b, 0);
  expect((await append({ values })).report.result).toBe(`([${values.join(", ")}], ${copies})`);
});

test("after each append, the picture has 2 × size − capacity coins", async () => {
  const { run } = await append();
  const coinsAt = (step) => marksOf(run.picture(step)).filter(({ id }) => id?.startsWith("coin")).length;
  expect(run.events.get("append").map(coinsAt)).toEqual([1, 2, 2, 4, 2, 4, 6, 8, 2, 4]);
});

test("the bug is as its story tells", async () => {
  expect((await append({}, lesson.bug.python)).report.result).toMatch(/, 25\)$/);
});

test.each([
  ["range(size)", "range(size - 1)", "kept"],
  ["2 * size", "size + 1", "paid"],
  ["2 * size", "4 * size", "halfFull"],
  ["copies += size", "copies += 1", "cheap"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await append({}, [from, to]);
  const { firstFailure } = report.invariants.find((invariant) => invariant.id === id);
  expect(firstFailure).toBeLessThan(report.steps.total);
});
