import fc from "fast-check";
import { expect, test } from "vitest";
import { edgesOf } from "../../src/lesson/edge-list.ts";
import { Quiz } from "../../src/run/quiz.ts";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { lessonRunner } from "../../tests/support/lessons.ts";

await testLesson(
  "bfs",
  fc.integer({ min: 1, max: 7 }).chain((count) => {
    const vertex = fc.nat(count - 1);
    const list = fc.array(fc.tuple(vertex, vertex, fc.constant(1)), { maxLength: 9 });
    return fc.record({ edges: list.map((list) => ({ vertexCount: count, list })), source: vertex });
  }),
);

const bfs = await lessonRunner("bfs");

test("in a grid, a distance is the rows plus the columns between two cells", async () => {
  const edges = edgesOf("0 1, 1 2, 3 4, 4 5, 6 7, 7 8, 0 3, 3 6, 1 4, 4 7, 2 5, 5 8, 9");
  expect((await bfs({ edges, source: 1 })).report.result).toBe("[1, 0, 1, 2, 1, 2, 3, 2, 3, -1]");
});

test("any waiting vertex of the nearest layer may be served, and no other", async () => {
  const { run } = await bfs();
  const verdictOn = (name) => new Quiz(run).mark(run.stepOfEvent("serve:5"), [name]).verdict;
  expect(["1", "7", "3", "6", "8"].map(verdictOn)).toEqual(["right", "tie", "wrong", "wrong", "wrong"]);
});

test.each([
  ["dist[u] + 1", "dist[u] + 2", "distancesAreTrue"],
  ["dist[source] = 0", "dist[source] = 1", "distancesAreTrue"],
  ["queue.append(v)", "queue.appendleft(v)", "queueIsLayered"],
  ["in graph[u]", "in graph[u][1:]", "nothingIsMissed"],
])("changing %s to %s breaks %s, and the answer is refused", async (from, to, id) => {
  const { run, report } = await bfs({}, [from, to]);
  expect(report.invariants.find((each) => each.id === id).firstFailure).toBeLessThan(report.steps.total);
  expect(run.verdict).toBe("wrong-answer");
});
