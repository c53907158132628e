import fc from "fast-check";
import { expect, test } from "vitest";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { lessonRunner } from "../../tests/support/lessons.ts";

const coordinate = fc.integer({ min: -1, max: 2 });
const awkward = fc.record({ points: fc.array(fc.tuple(coordinate, coordinate), { maxLength: 7 }) });

await testLesson("convex-hull", awkward);

const wrap = await lessonRunner("convex-hull");

/** The point that reaches farthest in each direction, going counterclockwise from the left. */
function extremesOf(points) {
  const found = new Map();
  for (let degrees = 180.5; points.length > 0 && degrees < 540; degrees++) {
    const angle = (degrees * Math.PI) / 180;
    const reach = ([x, y]) => x * Math.cos(angle) + y * Math.sin(angle);
    const farthest = points.reduce((a, b) => (reach(b) > reach(a) ? b : a));
    found.set(`${farthest}`, farthest);
  }
  return [...found.values()];
}

test("the corners are the points that reach farthest in some direction", async () => {
  for (const input of fc.sample(awkward, { seed: 76, numRuns: 12 }))
    expect((await wrap(input)).run.last.result.rows()).toEqual(extremesOf(input.points));
});

test.each([
  ["point) > 0", "point) < 0", "useless"],
  ["point) > 0", "point) >= 0", "taut"],
  ["order.reverse()", "pass", "taut"],
  ["chain[:-1]", "chain", "whole"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await wrap({}, [from, to]);
  expect(report.invariants.find((invariant) => invariant.id === id).firstFailure).toBeLessThan(
    report.steps.total,
  );
});
