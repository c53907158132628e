import fc from "fast-check";
import { expect, test } from "vitest";
import { readInput } from "../../src/lesson/input.ts";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { lessonRunner } from "../../tests/support/lessons.ts";
import lesson from "./lesson.ts";

const awkward = fc
  .tuple(fc.constantFrom(2, 3, 5, 7, 11, 1_999_999_973), fc.nat(8))
  .map(([p, top]) => [p, Math.min(top, p - 1)])
  .chain(([p, top]) =>
    fc
      .array(fc.tuple(fc.nat(top), fc.integer({ min: -1, max: top + 1 })), { maxLength: 4 })
      .map((queries) => ({ top, p, queries })),
  );

await testLesson("binomials", awkward);

const binomials = await lessonRunner("binomials");

test("each answer counts the subsets of that size", async () => {
  const sizes = (n) => Array.from({ length: 2 ** n }, (_, set) => set.toString(2).replaceAll("0", "").length);
  for (const input of fc.sample(awkward, { seed: 67, numRuns: 10 })) {
    const counted = input.queries.map(([n, k]) => sizes(n).filter((size) => size === k).length % input.p);
    expect((await binomials(input)).run.last.result.numbers()).toEqual(counted);
  }
});

test.each([
  ["p", "25"],
  ["p", "7"],
  ["queries", "8 1"],
  ["queries", "-1 0"],
])("%s=%s is refused", (field, typed) => {
  expect(() => readInput(lesson, [[field, typed]])).toThrow(expect.objectContaining({ field }));
});

test("the bug is as its story tells", async () => {
  expect((await binomials({}, lesson.bug.python)).run.last.result.at(0).number).toBe(0);
  expect((await binomials({ p: 1_000_000_007 }, lesson.bug.python)).run.verdict).toBe("accepted");
});

test.each([
  ["fact[i - 1] * i % p", "fact[i - 1] * i", "factorials"],
  ["p - 2", "p - 1", "inverses"],
  ["inv_fact[n - k]", "inv_fact[k]", "answered"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await binomials({}, [from, to]);
  expect(report.invariants.find((invariant) => invariant.id === id).firstFailure).toBeLessThan(
    report.steps.total,
  );
});
