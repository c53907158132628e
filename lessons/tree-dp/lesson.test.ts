import fc from "fast-check";
import { expect, test } from "vitest";
import { randomTree } from "../../src/lesson/rooted-tree.ts";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { lessonRunner } from "../../tests/support/lessons.ts";

const awkward = fc.infiniteStream(fc.nat()).map((draws) => {
  const pick = (min, max) => min + (draws.next().value % (max - min + 1));
  const { edges } = randomTree(pick(1, 8), pick(1, 7), pick);
  const weights = Array.from({ length: pick(0, 10) }, () => pick(-2, 3));
  return { edges, weights, root: pick(0, edges.vertexCount - 1) };
});

await testLesson("tree-dp", awkward);

const heaviest = await lessonRunner("tree-dp");

function bruteForce({ edges: { vertexCount, list }, weights }) {
  let best = 0;
  for (let set = 0; set < 2 ** vertexCount; set++) {
    const members = [...Array(vertexCount).keys()].filter((u) => (set >> u) & 1);
    const total = members.reduce((sum, u) => sum + (weights[u] ?? 1), 0);
    if (!list.some(([a, b]) => members.includes(a) && members.includes(b))) best = Math.max(best, total);
  }
  return best;
}

test("it agrees with a trial of every subset", async () => {
  for (const input of fc.sample(awkward, { seed: 59, numRuns: 10 }))
    expect((await heaviest(input)).report.result).toBe(`${bruteForce(input)}`);
});

test("the last sentence names a set that has the best weight", async () => {
  const { run, tell } = await heaviest();
  expect(tell(run.steps)).toMatch(/22.*#0 #3 #4 #6 #7/);
});

test.each([
  ["visit(root, -1)", "visit(root + 1, -1)", "goesDown"],
  ["take[u] += skip[v]", "take[u] += take[v]", "bestSoFar"],
  ["for v in graph[u]:", "for v in graph[u][:1]:", "bestOfSubtree"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await heaviest({}, [from, to]);
  expect(report.invariants.find((each) => each.id === id).firstFailure).toBeLessThan(report.steps.total);
});
