import fc from "fast-check";
import { expect, test } from "vitest";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { lessonRunner } from "../../tests/support/lessons.ts";

await testLesson("counting-steps", fc.record({ n: fc.integer({ min: 1, max: 9 }) }));

const count = await lessonRunner("counting-steps");

function bruteForce(n) {
  const items = [...Array(n).keys()];
  const pairs = items.flatMap((a) => items.filter((b) => a !== b)).length / 2;
  return [items.length, pairs, items.filter((power) => 2 ** (power + 1) <= n).length];
}

test.each([1, 2, 7, 8, 15])("the counts for %i items are those of a brute force", async (n) => {
  expect(JSON.parse((await count({ n })).report.result)).toEqual(bruteForce(n));
});

test("each plotted point is what a run of that size counts", async () => {
  const { run } = await count();
  const [[[, ...sizes], ...rows]] = run.picture(run.steps).tables;
  for (const [at, name] of ["visits", "pairs", "halvings"].entries()) {
    const [, ...counts] = rows.find(([first]) => first === name);
    const known = sizes.filter((_, column) => counts[column] !== "");
    expect(known.length).toBeGreaterThan(3);
    expect(counts.filter(Boolean).map(Number)).toEqual(known.map((size) => bruteForce(Number(size))[at]));
  }
});

test.each([
  ["_ in range(n)", "_ in range(1, n)", "eachItem"],
  ["j < i", "j < n", "eachPair"],
  ["j < i", "j < i - 1", "triangle"],
  ["size > 1", "size > 0", "halved"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await count({}, [from, to]);
  const { firstFailure } = report.invariants.find((invariant) => invariant.id === id);
  expect(firstFailure).toBeLessThan(report.steps.total);
});
