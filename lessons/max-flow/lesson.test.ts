import fc from "fast-check";
import { expect, test } from "vitest";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { lessonRunner } from "../../tests/support/lessons.ts";

const networks = (maxLength, most) =>
  fc.integer({ min: 2, max: 5 }).chain((vertexCount) => {
    const vertex = fc.nat(vertexCount - 1);
    return fc
      .array(fc.tuple(vertex, vertex, fc.nat(most)), { maxLength })
      .map((list) => ({ edges: { vertexCount, list } }));
  });

await testLesson("max-flow", networks(12, 4));

const flow = await lessonRunner("max-flow");

/** Tries every amount on every edge. `gains` is what each vertex has received, less what it has sent. */
function largest([edge, ...rest], gains) {
  if (!edge) return gains.slice(1, -1).some((gain) => gain !== 0) ? 0 : gains.at(-1);
  const [a, b, capacity] = edge;
  const after = (amount) => gains.map((gain, v) => gain + amount * (Number(v === b) - Number(v === a)));
  return Math.max(...Array.from({ length: capacity + 1 }, (_, amount) => largest(rest, after(amount))));
}

test("the answer is the best of all ways to put amounts on the edges", async () => {
  for (const input of fc.sample(networks(8, 2), { seed: 7, numRuns: 12 })) {
    const { vertexCount, list } = input.edges;
    expect((await flow(input)).report.result).toBe(`${largest(list, Array(vertexCount).fill(0))}`);
  }
});

test.each([
  ["near[b].append(a)", "pass", "reachesAll"],
  ["min(amount,", "max(amount,", "isFlow"],
])("changing %s to %s breaks %s, and the answer is refused", async (from, to, id) => {
  const { run, report } = await flow({}, [from, to]);
  expect(report.invariants.find((each) => each.id === id).firstFailure).toBeLessThan(report.steps.total);
  expect(run.verdict).toBe("wrong-answer");
});
