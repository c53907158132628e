import fc from "fast-check";
import { expect, test } from "vitest";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { lessonRunner } from "../../tests/support/lessons.ts";

const awkward = fc.integer({ min: 1, max: 7 }).chain((vertexCount) => {
  const vertex = fc.nat(vertexCount - 1);
  return fc
    .array(fc.tuple(vertex, vertex, fc.constant(1)), { maxLength: 12 })
    .map((list) => ({ edges: { vertexCount, list } }));
});

await testLesson("strong-components", awkward);

const components = await lessonRunner("strong-components");

test("there is one component for each different set of vertices that can be reached", async () => {
  for (const input of fc.sample(awkward, { seed: 7, numRuns: 10 })) {
    const reach = Array.from({ length: input.edges.vertexCount }, (_, v) => 1 << v);
    for (const _ of reach) for (const [a, b] of input.edges.list) reach[a] |= reach[b];
    expect((await components(input)).report.result).toBe(`${new Set(reach).size}`);
  }
});

test.each([
  ["reversed(finished)", "finished", "groupIsWhole"],
  ["v in incoming[u]", "v in outgoing[u]", "groupIsWhole"],
  ["root in range(n)", "root in range(1)", "sourcesFinishLater"],
])("changing %s to %s breaks %s, and the answer is refused", async (from, to, id) => {
  const { run, report } = await components({}, [from, to]);
  expect(report.invariants.find((each) => each.id === id).firstFailure).toBeLessThan(report.steps.total);
  expect(run.verdict).toBe("wrong-answer");
});
