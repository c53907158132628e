import fc from "fast-check";
import { expect, test } from "vitest";
import { Quiz } from "../../src/run/quiz.ts";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { expectSound, lessonRunner, marksOf } from "../../tests/support/lessons.ts";

const awkward = fc.integer({ min: 1, max: 6 }).chain((count) => {
  const vertex = fc.nat(count - 1);
  const list = fc.array(fc.tuple(vertex, vertex, fc.nat(4)), { maxLength: 9 });
  return fc.record({ edges: list.map((list) => ({ vertexCount: count, list })), source: vertex });
});

await testLesson("dijkstra", awkward);

const dijkstra = await lessonRunner("dijkstra");

/** The shortest of all simple paths. */
function bruteForce(edges, from, to, visited = []) {
  if (from === to) return 0;
  const onward = edges.flatMap(([u, v, weight]) =>
    u === from ? [[v, weight]] : v === from ? [[u, weight]] : [],
  );
  const lengths = onward
    .filter(([next]) => next !== from && !visited.includes(next))
    .map(([next, weight]) => weight + bruteForce(edges, next, to, [...visited, from]));
  return Math.min(...lengths);
}

test("distances equal a search of all paths, with loops, ties, zeros and gaps", async () => {
  await fc.assert(
    fc.asyncProperty(awkward, async ({ edges: graph, source }) => {
      const { vertexCount: count, list: edges } = graph;
      const { run, report } = await dijkstra({ edges: graph, source });
      expectSound(report);
      const expected = Array.from({ length: count }, (_, vertex) => bruteForce(edges, source, vertex));
      expect(run.last.result.items().map((slot) => slot.number)).toEqual(expected);
      const circles = marksOf(run.picture(report.steps.total)).filter((mark) => mark.shape === "circle");
      expect(circles).toHaveLength(count);
      for (const a of circles) {
        for (const b of circles)
          if (a !== b) expect(Math.hypot(a.x - b.x, a.y - b.y)).toBeGreaterThan(2 * a.radius);
      }
    }),
    { seed: 1959, numRuns: 30 },
  );
});

test("the default run skips an old entry, and says why", async () => {
  const { report, tell } = await dijkstra();
  const sentences = Array.from({ length: report.steps.total }, (_, at) => tell(at + 1));
  expect(sentences).toContain("The entry (7, 1) is out of date: vertex 1 was settled by a shorter path.");
  expect(sentences).toContain("Going through 2 is a shorter way to 1: 2 + 3 = 5 instead of 7.");
});

test("either of two nearest vertices may be settled, and a farther one may not", async () => {
  const list = [
    [0, 1, 2],
    [0, 2, 2],
    [0, 3, 5],
  ];
  const { run } = await dijkstra({ edges: { vertexCount: 4, list } });
  const verdictOn = (name) => new Quiz(run).mark(run.stepOfEvent("settle:2"), [name]).verdict;
  expect(["1", "2", "3"].map(verdictOn)).toEqual(["right", "tie", "wrong"]);
});

test.each([
  ["heappop(queue)", "queue.pop(-1)", "settledIsTrue"],
  ["d + weight < dist[v]", "dist[v] == inf", "bestSoFar"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await dijkstra({}, [from, to]);
  expect(report.invariants.find((invariant) => invariant.id === id).firstFailure).toBeLessThan(
    report.steps.total,
  );
});
