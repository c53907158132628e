import fc from "fast-check";
import { expect, test } from "vitest";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { lessonRunner } from "../../tests/support/lessons.ts";

const awkward = fc.integer({ min: 1, max: 4 }).chain((width) => {
  const row = fc.array(fc.nat(1), { minLength: width, maxLength: width });
  return fc.record({ walls: fc.array(row, { minLength: 1, maxLength: 4 }) });
});
await testLesson("flood-fill", awkward);

const floodFill = await lessonRunner("flood-fill");

/** Each floor cell starts with its own number, and takes any smaller one that is next to it. */
function bruteForce({ walls }) {
  let names = walls.map((row, r) => row.map((wall, c) => (wall ? 99 : 4 * r + c)));
  const least = (r, c) =>
    Math.min(...[-1, 0, 1].flatMap((by) => [names[r + by]?.[c] ?? 99, names[r][c + by] ?? 99]));
  for (let round = 0; round < 16; round++)
    names = walls.map((row, r) => row.map((wall, c) => (wall ? 99 : least(r, c))));
  return new Set(names.flat().filter((name) => name < 99)).size;
}

test("it agrees with a brute force", async () => {
  for (const input of fc.sample(awkward, { seed: 51, numRuns: 15 }))
    expect((await floodFill({ ...input })).report.result).toBe(`${bruteForce(input)}`);
});

test.each([[[[0, 1], [0]]], [[Array(11).fill(0)]]])("the map %j is refused", async (walls) => {
  await expect(floodFill({ walls })).rejects.toMatchObject({ field: "walls" });
});

test.each([
  ["(0, -1)]", "(0, -1), (1, 1)]", "joined"],
  ["(0, 1), ", "", "sealed"],
  ["rooms += 1", "rooms += 2", "joined"],
  ["col in range(len(grid[0]))", "col in range(len(grid[0]) - 1)", "counted"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await floodFill({}, [from, to]);
  expect(report.invariants.find((each) => each.id === id).firstFailure).toBeGreaterThan(0);
});
