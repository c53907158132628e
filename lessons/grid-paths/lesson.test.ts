import fc from "fast-check";
import { expect, test } from "vitest";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { expectSound, lessonRunner } from "../../tests/support/lessons.ts";

const awkward = fc.integer({ min: 1, max: 4 }).chain((width) => {
  const row = fc.array(fc.constantFrom(0, 0, 0, 1), { minLength: width, maxLength: width });
  return fc.record({ walls: fc.array(row, { minLength: 1, maxLength: 4 }) });
});
await testLesson("grid-paths", awkward);

const gridPaths = await lessonRunner("grid-paths");

/** Reads each number of the right length as moves, one a bit. */
function bruteForce({ walls }) {
  const moves = walls.length + walls[0].length - 2;
  const isPath = (bits) =>
    Array.from({ length: moves + 1 }).every((_, made) => {
      const down = (bits % 2 ** made).toString(2).replaceAll("0", "").length;
      return walls[down]?.[made - down] === 0;
    });
  return Array.from({ length: 2 ** moves }, (_, bits) => bits).filter(isPath).length;
}

test("it agrees with a brute force", async () => {
  for (const input of fc.sample(awkward, { seed: 52, numRuns: 15 }))
    expect((await gridPaths({ ...input })).report.result).toBe(`${bruteForce(input)}`);
});

test("the largest input is checked in full", async () => {
  const { report } = await gridPaths({ walls: Array(8).fill(Array(8).fill(0)) });
  expectSound(report);
  expect(report.result).toBe("3432");
});

test.each([[[[0, 1], [0]]], [[Array(9).fill(0)]]])("the map %j is refused", async (walls) => {
  await expect(gridPaths({ walls })).rejects.toMatchObject({ field: "walls" });
});

test.each([
  ["above + left", "above + left + 1", "trueCount"],
  ["walls[r][c] == 1", "False", "trueCount"],
  ["r in range(n)", "r in range(n - 1)", "wholeTable"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await gridPaths({}, [from, to]);
  expect(report.invariants.find((each) => each.id === id).firstFailure).toBeLessThan(report.steps.total);
});
