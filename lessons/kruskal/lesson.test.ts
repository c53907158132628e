import fc from "fast-check";
import { expect, test } from "vitest";
import { edgesOf } from "../../src/lesson/edge-list.ts";
import { Quiz } from "../../src/run/quiz.ts";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { lessonRunner } from "../../tests/support/lessons.ts";

await testLesson(
  "kruskal",
  fc.integer({ min: 1, max: 6 }).chain((count) => {
    const edge = fc.tuple(fc.nat(count - 1), fc.nat(count - 1), fc.integer({ min: -1, max: 2 }));
    return fc.array(edge, { maxLength: 9 }).map((list) => ({ edges: { vertexCount: count, list } }));
  }),
);

const kruskal = await lessonRunner("kruskal");

test.each([
  ["0 1 1, 1 2 2, 0 2 3, 2 3 4, 1 3 5", "(7, [(0, 1), (1, 2), (2, 3)])"],
  ["0 1 4, 0 1 2, 1 1 -5, 1 2 0, 2 3 -3, 0 3 9, 4", "(-1, [(2, 3), (1, 2), (0, 1)])"],
])("%s gives %s", async (edges, result) => {
  expect((await kruskal({ edges: edgesOf(edges) })).report.result).toBe(result);
});

test("equal weights and equal sizes may go either way", async () => {
  const { run } = await kruskal();
  const verdictsOn = (event, names) =>
    names.map((name) => new Quiz(run).mark(run.stepOfEvent(event), [name]).verdict);
  expect(verdictsOn("consider:3", ["2-1", "4-5", "0-2"])).toEqual(["right", "tie", "wrong"]);
  expect(verdictsOn("take:5", ["3", "0", "1"])).toEqual(["right", "tie", "wrong"]);
  expect(verdictsOn("take:3", ["2", "0"])).toEqual(["right", "wrong"]);
});

test("path compression is not taken for a fault", async () => {
  const { run } = await kruskal({}, [
    "x = parent[x]",
    "parent[x] = parent[parent[x]]\n        x = parent[x]",
  ]);
  expect([run.verdict, run.judgement.proof]).toEqual(["accepted", "holds"]);
});

test.each([
  ["edges.sort()", "edges.sort(reverse=True)", "extendsToMinimum"],
  ["a == b", "parent[u] == parent[v]", "extendsToMinimum"],
  ["total += weight", "total += 1", "extendsToMinimum"],
  ["in edges:", "in edges[1:]:", "lighterAreInside"],
  ["parent[b] = a", "parent[v] = u", "setsAreTrees"],
])("changing %s to %s breaks %s, and the answer is refused", async (from, to, id) => {
  const { run, report } = await kruskal({}, [from, to]);
  expect(report.invariants.find((each) => each.id === id).firstFailure).toBeLessThan(report.steps.total);
  expect(run.verdict).toBe("wrong-answer");
});
