import fc from "fast-check";
import { expect, test } from "vitest";
import { Quiz } from "../../src/run/quiz.ts";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { expectSound, lessonRunner } from "../../tests/support/lessons.ts";

const awkward = fc.integer({ min: 1, max: 5 }).chain((count) => {
  const vertex = fc.nat(count - 1);
  const list = fc.array(fc.tuple(vertex, vertex, fc.integer({ min: -2, max: 3 })), { maxLength: 8 });
  return fc.record({ edges: list.map((list) => ({ vertexCount: count, list })), start: vertex });
});

await testLesson("prim", awkward);

const prim = await lessonRunner("prim");

/** The lightest of the largest trees around the start, among all sets of edges. */
function bruteForce(list, start) {
  const trees = [];
  for (let mask = 0; mask < 2 ** list.length; mask++) {
    const [edges, reached] = [list.filter((_, at) => (mask >> at) & 1), new Set([start])];
    for (const vertex of reached)
      for (const [a, b] of edges) if (a === vertex || b === vertex) reached.add(a).add(b);
    if (reached.size === edges.length + 1 && edges.every(([a]) => reached.has(a)))
      trees.push([edges.reduce((total, edge) => total + edge[2], 0), reached.size]);
  }
  return trees.sort((a, b) => b[1] - a[1] || a[0] - b[0])[0];
}

test("the tree is the best of all sets of edges, with loops, ties, negative weights and gaps", async () => {
  for (const input of fc.sample(awkward, { seed: 1957, numRuns: 25 })) {
    const { run, report } = await prim(input);
    expectSound(report);
    expect(run.last.result.numbers()).toEqual(bruteForce(input.edges.list, input.start));
  }
});

test("any lightest edge of the cut may be taken, and no edge outside it", async () => {
  const list = [
    [0, 1, 2],
    [0, 2, 2],
    [0, 3, 5],
    [1, 2, 2],
  ];
  const { run } = await prim({ edges: { vertexCount: 4, list } });
  const verdictOn = (name) => new Quiz(run).mark(run.stepOfEvent("join:2"), [name]).verdict;
  expect(["0-1", "0-2", "0-3", "1-2"].map(verdictOn)).toEqual(["right", "tie", "wrong", "wrong"]);
});

test.each([
  ["heappop(queue)", "queue.pop(-1)", "lightestAcross"],
  ["weight < cost[v]", "cost[v] == inf", "offersAreBest"],
  ["not in_tree[v] and ", "", "extendsToMinimum"],
  ["continue", "pass", "extendsToMinimum"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await prim({}, [from, to]);
  expect(report.invariants.find((invariant) => invariant.id === id).firstFailure).toBeLessThan(
    report.steps.total,
  );
});
