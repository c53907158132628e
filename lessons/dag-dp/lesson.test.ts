import fc from "fast-check";
import { expect, test } from "vitest";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { lessonRunner } from "../../tests/support/lessons.ts";

// Any edges at all, or the same ones turned so that they have no cycle.
const awkward = fc.integer({ min: 1, max: 6 }).chain((vertexCount) => {
  const task = fc.nat(vertexCount - 1);
  return fc
    .tuple(fc.array(fc.tuple(task, task, fc.nat(3)), { maxLength: 8 }), fc.nat(2))
    .map(([any, kind]) => {
      const falling = any.flatMap(([a, b, days]) =>
        a === b ? [] : [[Math.max(a, b), Math.min(a, b), days]],
      );
      return { edges: { vertexCount, list: kind === 0 ? any : falling } };
    });
});
await testLesson("dag-dp", awkward);

const dag = await lessonRunner("dag-dp");

/** Asks each task's predecessors in turn. Going deeper than there are tasks means a cycle. */
function bruteForce({ edges: { vertexCount, list } }) {
  const startOf = (task, depth) =>
    depth > vertexCount
      ? Number.NaN
      : Math.max(0, ...list.map(([a, b, days]) => (b === task ? startOf(a, depth + 1) + days : 0)));
  const starts = Array.from({ length: vertexCount }, (_, task) => startOf(task, 0));
  return starts.some(Number.isNaN) ? "[]" : `[${starts.join(", ")}]`;
}

test("it agrees with a brute force", async () => {
  for (const input of fc.sample(awkward, { seed: 54, numRuns: 15 }))
    expect((await dag({ ...input })).report.result).toBe(bruteForce(input));
});

test.each([
  ["max(start[v], start[u] + days)", "start[u] + days", "longestChains"],
  ["waits[v] == 0", "waits[v] <= 1", "inOrder"],
  ["waits[v] -= 1", "waits[v] -= 2", "readyTasks"],
  ["task in range(n)", "task in range(4)", "readyAtFirst"],
  ["taken < n", "taken <= n", "stuckOnCycle"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await dag({}, [from, to]);
  expect(report.invariants.find((each) => each.id === id).firstFailure).toBeLessThan(report.steps.total);
});
