import fc from "fast-check";
import { expect, test } from "vitest";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { lessonRunner } from "../../tests/support/lessons.ts";

const city = fc.tuple(fc.nat(3), fc.nat(2));
const awkward = fc.record({ cities: fc.uniqueArray(city, { minLength: 1, maxLength: 4, selector: String }) });
await testLesson("bitmask-dp", awkward);

const bitmask = await lessonRunner("bitmask-dp");

function bruteForce([home, ...others], here = home) {
  const to = ([x, y]) => Math.round(Math.sqrt((x - here[0]) ** 2 + (y - here[1]) ** 2));
  const onward = others.map((next, at) => to(next) + bruteForce([home, ...others.toSpliced(at, 1)], next));
  return others.length > 0 ? Math.min(...onward) : to(home);
}

test("it agrees with a brute force", async () => {
  for (const input of fc.sample(awkward, { seed: 53, numRuns: 12 }))
    expect((await bitmask({ ...input })).report.result).toBe(`${bruteForce(input.cities)}`);
});

test("two cities in one place are refused", async () => {
  await expect(bitmask({ cities: Array(2).fill([1, 1]) })).rejects.toMatchObject({ field: "cities" });
});

test.each([
  ["rest = mask ^ (1 << last)", "rest = mask", "shortestPath"],
  ["range(3, 1 << n, 2)", "range(3, (1 << n) - 1, 2)", "wholeTable"],
  [" + dist[end][0]", "", "shortestSoFar"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await bitmask({}, [from, to]);
  expect(report.invariants.find((each) => each.id === id).firstFailure).toBeLessThan(report.steps.total);
});
