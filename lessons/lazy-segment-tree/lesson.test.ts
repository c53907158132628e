import fc from "fast-check";
import { expect, test } from "vitest";
import { readInput } from "../../src/lesson/input.ts";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { lessonRunner } from "../../tests/support/lessons.ts";
import lesson from "./lesson.ts";

const request = (n) =>
  fc
    .tuple(fc.nat(n), fc.nat(n), fc.integer({ min: -2, max: 2 }))
    .map(([a, b, amount]) => [Math.min(a, b), Math.max(a, b), amount]);
const awkward = fc
  .integer({ min: 1, max: 7 })
  .chain((n) => fc.array(request(n), { maxLength: 5 }).map((requests) => ({ n, requests })));

await testLesson("lazy-segment-tree", awkward);

const solve = await lessonRunner("lazy-segment-tree");

test("a sum is each amount so far, times the cells that the two ranges share", async () => {
  for (const input of fc.sample(awkward, { seed: 64, numRuns: 10 })) {
    const sums = input.requests.map(([left, right], at) =>
      input.requests
        .slice(0, at + 1)
        .reduce(
          (sum, [a, b, amount]) => sum + amount * Math.max(0, Math.min(b, right) - Math.max(a, left)),
          0,
        ),
    );
    expect(JSON.parse((await solve(input)).report.result)).toEqual(sums);
  }
});

test.each(["5 2 1", "-1 2 1", "0 9 1"])("the request %s is refused", (typed) => {
  expect(() => readInput(lesson, [["requests", typed]])).toThrow(
    expect.objectContaining({ field: "requests" }),
  );
});

test("shortening the array cuts the ranges at its new end", () => {
  expect(readInput(lesson, [["n", "4"]]).requests).toEqual([
    [0, 4, 7],
    [3, 4, 3],
    [2, 4, 0],
  ]);
});

test.each([
  ["tag[node] = 0", "pass", "upToDate"],
  ["tag[node] += amount", "tag[node] = amount", "trueSums"],
  ["total += add(", "total = add(", "trueAnswer"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await solve({}, [from, to]);
  expect(report.invariants.find((each) => each.id === id).firstFailure).toBeLessThan(report.steps.total);
});
