import fc from "fast-check";
import { expect, test } from "vitest";
import { edgesOf } from "../../src/lesson/edge-list.ts";
import { Quiz } from "../../src/run/quiz.ts";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { lessonRunner } from "../../tests/support/lessons.ts";

await testLesson(
  "dfs",
  fc.tuple(fc.integer({ min: 1, max: 6 }), fc.boolean()).chain(([count, isAcyclic]) => {
    const vertex = fc.nat(count - 1);
    return fc.array(fc.tuple(vertex, vertex, fc.constant(1)), { maxLength: 10 }).map((all) => ({
      edges: { vertexCount: count, list: all.filter(([a, b]) => !isAcyclic || a % 3 > b % 3) },
    }));
  }),
);

const dfs = await lessonRunner("dfs");
const CYCLIC = { edges: edgesOf("0 1, 1 2, 2 3, 3 1, 0 2, 0 4, 4 3") };

test("the default graph gives the order that the article quotes", async () => {
  expect((await dfs()).report.result).toBe("([2, 6, 0, 4, 1, 3, 5], [])");
});

test("a cycle leaves out the path that led to it, and each edge gets its kind", async () => {
  const { run, report } = await dfs(CYCLIC);
  expect(report.result).toBe("([], [1, 2, 3])");
  const kinds = run.events.get("pass").map((step) => new Quiz(run).answerAt(step));
  expect(kinds).toEqual(["back", "forward", "cross"]);
});

test("any new successor of the deepest open vertex may be entered, and any new vertex may be a root", async () => {
  const { run } = await dfs();
  const verdictsOn = (event, names) =>
    names.map((name) => new Quiz(run).mark(run.stepOfEvent(event), [name]).verdict);
  expect(verdictsOn("enter:3", ["3", "5", "4", "0"])).toEqual(["right", "tie", "wrong", "wrong"]);
  expect(verdictsOn("enter:6", ["2", "6", "4"])).toEqual(["right", "tie", "wrong"]);
});

test.each([
  ["state[u] = OPEN", "state[u] = DONE", "openIsPath", CYCLIC],
  ["graph[a].append(b)", "graph[b].append(a)", "openIsPath", {}],
  ["in graph[u]", "in graph[u][1:]", "successorsFirst", {}],
  ["path[path.index(v):]", "path", "successorsFirst", CYCLIC],
  ["not cycle:", "cycle:", "successorsFirst", CYCLIC],
  ["root in range(n)", "root in range(1)", "allFinish", {}],
])("changing %s to %s breaks %s, and the answer is refused", async (from, to, id, input) => {
  const { run, report } = await dfs(input, [from, to]);
  expect(report.invariants.find((each) => each.id === id).firstFailure).toBeLessThan(report.steps.total);
  expect(run.verdict).toBe("wrong-answer");
});
