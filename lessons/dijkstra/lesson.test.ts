import fc from "fast-check";
import { expect, test } from "vitest";
import { expectSound, lessonRunner, marksOf } from "../../tests/support/lessons.ts";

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
  const edge = fc.tuple(fc.nat(5), fc.nat(5), fc.nat(4));
  await fc.assert(
    fc.asyncProperty(fc.array(edge, { maxLength: 9 }), fc.nat(5), async (edges, wanted) => {
      const count = 1 + Math.max(0, ...edges.map(([u, v]) => Math.max(u, v)));
      const source = wanted % count;
      const { run, report } = await dijkstra({ edges: { vertexCount: count, list: edges }, source });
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
    { seed: 1959, numRuns: 100 },
  );
});

test("the default run skips an old entry, and says why", async () => {
  const { report, tell } = await dijkstra();
  const sentences = Array.from({ length: report.steps.total }, (_, at) => tell(at + 1));
  expect(sentences).toContain("The entry (7, 1) is out of date: vertex 1 was settled by a shorter path.");
  expect(sentences).toContain("Going through 2 is a shorter way to 1: 2 + 3 = 5 instead of 7.");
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
