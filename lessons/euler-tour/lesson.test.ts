import fc from "fast-check";
import { expect, test } from "vitest";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { lessonRunner } from "../../tests/support/lessons.ts";

// Closed walks give even degrees, and a stray edge sometimes spoils them.
const awkward = fc.integer({ min: 1, max: 5 }).chain((vertexCount) => {
  const vertex = fc.nat(vertexCount - 1);
  const walks = fc.array(fc.array(vertex, { minLength: 1, maxLength: 4 }), { maxLength: 3 });
  return fc.tuple(walks, fc.nat(5), vertex).map(([all, chance, end]) => {
    const list = all.flatMap((walk) => walk.map((v, at) => [walk.at(at - 1), v, 1]));
    return { edges: { vertexCount, list: chance === 1 ? [...list, [0, end, 1]] : list } };
  });
});

await testLesson("euler-tour", awkward);

const euler = await lessonRunner("euler-tour");

function firstTour(u, left) {
  if (left.length === 0) return u === 0 ? [0] : [];
  for (const [at, [a, b]] of [...left.entries()].reverse()) {
    const rest = a === u || b === u ? firstTour(a + b - u, left.toSpliced(at, 1)) : [];
    if (rest.length > 0) return [u, ...rest];
  }
  return [];
}

test("the tour is the first that backtracking finds, trying the last listed edge first", async () => {
  for (const input of fc.sample(awkward, { seed: 7, numRuns: 12 }))
    expect(JSON.parse((await euler(input)).report.result)).toEqual(firstTour(0, input.edges.list));
});

test.each([
  ["used[edge] = True", "used[edge] = False", "stackIsTrail"],
  ["if not graph[u]:", "if not graph[u] or tour:", "tourIsEnding"],
  ["% 2 == 1", "% 2 == 0", "oddAreListed"],
  ["len(edges) + 1 -", "len(edges) -", "missedAreApart"],
])("changing %s to %s breaks %s, and the answer is refused", async (from, to, id) => {
  const { run, report } = await euler({}, [from, to]);
  expect(report.invariants.find((each) => each.id === id).firstFailure).toBeLessThan(report.steps.total);
  expect(run.verdict).toBe("wrong-answer");
});
