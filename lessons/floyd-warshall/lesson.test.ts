import fc from "fast-check";
import { expect, test } from "vitest";
import { Quiz } from "../../src/run/quiz.ts";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { expectSound, lessonRunner } from "../../tests/support/lessons.ts";
import { refuse } from "./paths.ts";

/** Differences in height make negative edges, and cancel round any cycle. */
const awkward = fc.array(fc.nat(3), { minLength: 1, maxLength: 4 }).chain((heights) => {
  const vertex = fc.nat(heights.length - 1);
  const edge = fc.tuple(vertex, vertex, fc.nat(3)).map(([u, v, w]) => [u, v, w + heights[v] - heights[u]]);
  return fc.array(edge, { maxLength: 8 }).map((list) => ({ edges: { vertexCount: heights.length, list } }));
});

await testLesson("floyd-warshall", awkward);

const floyd = await lessonRunner("floyd-warshall");

/** The shortest of all simple paths. */
function bruteForce(list, from, to, visited = [from]) {
  if (from === to) return 0;
  const onward = list.filter(([u, v]) => u === from && !visited.includes(v));
  return Math.min(...onward.map(([, v, weight]) => weight + bruteForce(list, v, to, [...visited, v])));
}

test("each distance equals a search of all paths, with loops, negative edges and gaps", async () => {
  for (const { edges } of fc.sample(awkward, { seed: 1962, numRuns: 20 })) {
    const { run, report } = await floyd({ edges });
    const vertices = [...Array(edges.vertexCount).keys()];
    expectSound(report);
    expect(run.last.result.rows()).toEqual(
      vertices.map((i) => vertices.map((j) => bruteForce(edges.list, i, j))),
    );
  }
});

test("a negative cycle is refused wherever it is, and a cycle of weight zero is not", () => {
  const refusal = (back) =>
    refuse({
      edges: {
        vertexCount: 4,
        list: [
          [3, 1, back],
          [2, 3, 1],
          [1, 2, 1],
        ],
      },
    });
  expect(refusal(-3).say).toEqual({ key: "negativeCycle", values: { vertex: 1 } });
  expect(refusal(-2)).toBeUndefined();
});

test("an improvement names its whole path, and any cell that the round improves may be picked", async () => {
  const { run, tell } = await floyd();
  expect(tell(run.stepOfEvent("improve:7"))).toContain("0→3→2→1");
  const verdictOn = (name) => new Quiz(run).mark(run.stepOfEvent("improve:7"), [name]).verdict;
  expect(["(0, 1)", "(1, 2)", "(2, 0)", "(3, 0)"].map(verdictOn)).toEqual(["right", "tie", "wrong", "wrong"]);
});

test.each([
  ["table[u][u] = 0", "pass", "startsWithEdges"],
  ["for _ in range(n)", "for _ in range(n + 1)", "startsWithEdges"],
  ["dist[k][j]", "dist[j][k]", "writesTheBest"],
  ["for k in range(n)", "for k in range(n - 1)", "roundIsRight"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await floyd({}, [from, to]);
  expect(report.invariants.find((invariant) => invariant.id === id).firstFailure).toBeLessThan(
    report.steps.total,
  );
});
