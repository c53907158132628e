import fc from "fast-check";
import { expect, test } from "vitest";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { lessonRunner } from "../../tests/support/lessons.ts";
import { cornersOf, coverOf, cross, sidesOf, twiceInside } from "./geometry.ts";
import lesson from "./lesson.ts";

const coordinate = fc.integer({ min: -2, max: 2 });
const awkward = fc
  .record({ points: fc.array(fc.tuple(coordinate, coordinate), { minLength: 3, maxLength: 6 }) })
  .filter((input) => !lesson.refuse(input));

await testLesson("polygon-area", awkward);

const measure = await lessonRunner("polygon-area");

/** Pick's theorem, with each point of the grid placed by the angle that the boundary sweeps round it. */
function twiceByCounting(points) {
  let twice = -2;
  for (let x = -2; x <= 2; x++)
    for (let y = -2; y <= 2; y++) {
      const angles = points.map(([px, py]) => Math.atan2(py - y, px - x));
      const swept = angles.map((angle, at) => {
        const turned = angles[(at + 1) % angles.length] - angle;
        return Math.atan2(Math.sin(turned), Math.cos(turned));
      });
      const isCorner = points.some(([px, py]) => px === x && py === y);
      if (isCorner || swept.some((angle) => Math.abs(angle) > Math.PI - 1e-9)) twice += 1;
      else if (Math.abs(swept.reduce((a, b) => a + b)) > Math.PI) twice += 2;
    }
  return twice;
}

test("the area is what counting the grid's points gives", async () => {
  for (const input of fc.sample(awkward, { seed: 75, numRuns: 12 }))
    expect((await measure(input)).run.last.result.number).toBe(twiceByCounting(input.points));
});

test("once all sides are added, the colours cover the inside once, and nothing else", () => {
  for (const { points } of fc.sample(awkward, { seed: 75, numRuns: 100 })) {
    const sides = sidesOf(cornersOf(points));
    const cover = coverOf(
      sides,
      sides.map(([a, b]) => Math.sign(cross(a, b))),
    );
    const twice = cover.map(({ corners: [, a, b], count }) => (count === 0 ? -1 : 1) * Math.abs(cross(a, b)));
    expect(new Set(cover.map(({ count }) => count).filter(Boolean)).size).toBe(1);
    expect(twice.reduce((a, b) => a + b)).toBeCloseTo(twiceInside(cornersOf(points)));
  }
});

test.each(["0 0, 2 2, 2 0, 0 2", "0 0, 1 1, 2 2", "0 0, 4 0, 4 4, 2 0, 0 4", "0 0, 3 0, 0 3, 0 0"])(
  "%s is refused",
  async (text) => {
    const points = text.split(", ").map((point) => point.split(" ").map(Number));
    await expect(measure({ points })).rejects.toMatchObject({ field: "points" });
  },
);

test.each([
  ["by - ay", "by + ay", "triangle"],
  ["total += term", "total = term", "fan"],
  ["in range(n)", "in range(n - 1)", "inside"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await measure({}, [from, to]);
  expect(report.invariants.find((invariant) => invariant.id === id).firstFailure).toBeLessThan(
    report.steps.total,
  );
});
