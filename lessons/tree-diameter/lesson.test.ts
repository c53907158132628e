import fc from "fast-check";
import { expect, test } from "vitest";
import { edgesOf } from "../../src/lesson/edge-list.ts";
import { randomTree } from "../../src/lesson/rooted-tree.ts";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { lessonRunner } from "../../tests/support/lessons.ts";

const awkward = fc.infiniteStream(fc.nat()).map((draws) => {
  const pick = (min, max) => min + (draws.next().value % (max - min + 1));
  const { edges } = randomTree(pick(1, 9), pick(1, 8), pick);
  return { edges, root: pick(0, edges.vertexCount - 1) };
});

await testLesson("tree-diameter", awkward);

const diameter = await lessonRunner("tree-diameter");

/** The most edges on a walk from `u` that uses none twice. */
const longestFrom = (u, unused) =>
  Math.max(
    0,
    ...unused.map(([a, b], at) =>
      a === u || b === u ? 1 + longestFrom(a + b - u, unused.toSpliced(at, 1)) : 0,
    ),
  );

test("it agrees with a trial of every path", async () => {
  for (const input of fc.sample(awkward, { seed: 58, numRuns: 10 })) {
    const { vertexCount: length, list } = input.edges;
    const longest = Math.max(...Array.from({ length }, (_, u) => longestFrom(u, list)));
    expect((await diameter(input)).report.result).toBe(`${longest}`);
  }
});

test.each(["0 1, 1 2, 2 0", "0 1, 1 0", "0 0", "0 1, 2 3"])(
  "%s is refused, as it is no tree",
  async (text) => {
    await expect(diameter({ edges: edgesOf(text) })).rejects.toThrow();
  },
);

test.each([
  ["dist[u] + 1", "dist[u] + 2", "measured"],
  ["a = dist.index(max(dist))", "a = dist.index(min(dist))", "firstEnd"],
  ["b = dist.index(max(dist))", "b = root", "bothEnds"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await diameter({}, [from, to]);
  expect(report.invariants.find((each) => each.id === id).firstFailure).toBeLessThan(report.steps.total);
});
