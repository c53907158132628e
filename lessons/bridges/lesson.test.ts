import fc from "fast-check";
import { expect, test } from "vitest";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { lessonRunner } from "../../tests/support/lessons.ts";

const awkward = fc.integer({ min: 1, max: 7 }).chain((vertexCount) => {
  const vertex = fc.nat(vertexCount - 1);
  return fc
    .array(fc.tuple(vertex, vertex, fc.constant(1)), { maxLength: 9 })
    .map((list) => ({ edges: { vertexCount, list } }));
});

await testLesson("bridges", awkward);

const bridges = await lessonRunner("bridges");

test("an edge is marked exactly when it alone crosses some split of the vertices", async () => {
  for (const input of fc.sample(awkward, { seed: 7, numRuns: 10 })) {
    const { vertexCount, list } = input.edges;
    const marks = list.map(() => "False");
    for (let side = 0; side < 2 ** vertexCount; side++) {
      const crossing = list.flatMap(([a, b], at) => (((side >> a) ^ (side >> b)) & 1 ? [at] : []));
      if (crossing.length === 1) marks[crossing[0]] = "True";
    }
    expect((await bridges(input)).report.result).toBe(`[${marks.join(", ")}]`);
  }
});

test.each([
  ["elif edge != came_by:", "else:", "lowIsEarliest"],
  ["min(low[u], low[v])", "min(low[u], entry[v])", "lowIsEarliest"],
  ["low[u] == entry[u]", "low[u] <= entry[u]", "marksAreBridges"],
])("changing %s to %s breaks %s, and the answer is refused", async (from, to, id) => {
  const { run, report } = await bridges({}, [from, to]);
  expect(report.invariants.find((each) => each.id === id).firstFailure).toBeLessThan(report.steps.total);
  expect(run.verdict).toBe("wrong-answer");
});
