import fc from "fast-check";
import { expect, test } from "vitest";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { expectSound, lessonRunner } from "../../tests/support/lessons.ts";

const awkward = fc.integer({ min: 1, max: 5 }).chain((count) => {
  const vertex = fc.nat(count - 1);
  const list = fc.array(fc.tuple(vertex, vertex, fc.integer({ min: -2, max: 4 })), { maxLength: 8 });
  return fc.record({ edges: list.map((list) => ({ vertexCount: count, list })), source: vertex });
});

await testLesson("bellman-ford", awkward);

const bellmanFord = await lessonRunner("bellman-ford");

/** Follows every simple path, and gives nothing if an edge closes a negative cycle on one. */
function bruteForce({ vertexCount, list }, source) {
  const best = Array(vertexCount).fill(Number.POSITIVE_INFINITY);
  let hasCycle = false;
  function visit(vertex, length, path) {
    best[vertex] = Math.min(best[vertex], length);
    for (const [, v, weight] of list.filter(([u]) => u === vertex))
      if (path.has(v)) hasCycle ||= length + weight < path.get(v);
      else visit(v, length + weight, new Map(path).set(v, length + weight));
  }
  visit(source, 0, new Map([[source, 0]]));
  return hasCycle ? [] : best;
}

test("distances and cycles equal a search of all paths, and the cycle that is named is negative", async () => {
  const inputs = fc.sample(awkward, { seed: 1958, numRuns: 30 });
  expect(inputs.filter(({ edges, source }) => bruteForce(edges, source).length === 0)).not.toEqual([]);
  for (const input of inputs) {
    const [{ run, report, tell }, expected] = [
      await bellmanFord(input),
      bruteForce(input.edges, input.source),
    ];
    expectSound(report);
    expect(run.last.result.numbers()).toEqual(expected);
    if (expected.length === 0) expect(tell(run.steps)).toMatch(/cycle (\d)(→\d)*→\1 weighs \D*[-−]\d/);
  }
});

test.each([
  ["= dist[u] + weight", "= weight", "isRealWalk"],
  ["dist[u] + weight < dist[v]", "dist[u] < dist[v] == inf", "asGoodAsK"],
  ["parent[v] = u", "parent[u] = v", "parentsExplain"],
  ["k < n:", "k < n - 1:", "endsRight"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await bellmanFord({}, [from, to]);
  expect(report.invariants.find((invariant) => invariant.id === id).firstFailure).toBeLessThan(
    report.steps.total,
  );
});
