import fc from "fast-check";
import { expect, test } from "vitest";
import { randomTree } from "../../src/lesson/rooted-tree.ts";
import { originOf } from "../../src/run/origin.ts";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { lessonRunner } from "../../tests/support/lessons.ts";

const awkward = fc.infiniteStream(fc.nat()).map((draws) => {
  const pick = (min, max) => min + (draws.next().value % (max - min + 1));
  const { edges } = randomTree(pick(1, 12), pick(1, 4), pick);
  const vertex = () => pick(0, edges.vertexCount - 1);
  return { edges, root: vertex(), queries: Array.from({ length: pick(0, 3) }, () => [vertex(), vertex()]) };
});

await testLesson("binary-lifting", awkward);

const solve = await lessonRunner("binary-lifting");

/** The vertices of the path from `u` to `v`. */
function pathOf(list, u, v, from = -1) {
  if (u === v) return [v];
  const next = list.flatMap(([a, b]) => (a === u ? b : b === u ? a : [])).filter((w) => w !== from);
  const rest = next.map((w) => pathOf(list, w, v, u)).find(Boolean);
  return rest && [u, ...rest];
}

test("an answer is the one vertex on all three paths between the root and the pair", async () => {
  for (const input of fc.sample(awkward, { seed: 60, numRuns: 10 })) {
    const [path, { root }] = [(u, v) => pathOf(input.edges.list, u, v), input];
    const answers = input.queries.map(([a, b]) =>
      path(a, b).find((w) => path(root, a).includes(w) && path(root, b).includes(w)),
    );
    expect(JSON.parse((await solve(input)).report.result)).toEqual(answers);
  }
});

test("a question about a vertex that is not there is refused", async () => {
  await expect(solve({ queries: [[0, 12]] })).rejects.toThrow();
});

test.each([
  ["up[j - 1][up[j - 1][v]]", "up[0][up[j - 1][v]]", "trueEntry"],
  ["height.bit_length()", "height.bit_length() - 1", "wholeTable"],
  [">= depth[v]", "> depth[v]", "levelling"],
  ["return up[0][u]", "return u", "trueAnswer"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await solve({}, [from, to]);
  expect(report.invariants.find((each) => each.id === id).firstFailure).toBeLessThan(report.steps.total);
});

test.each([
  ["python", ["a", "b"]],
  ["cpp", ["a", "b", "depth"]],
])("in %s, a query's vertex comes from the arguments of lca", async (language, wanted) => {
  const { run } = await (await lessonRunner("binary-lifting", language))();
  const [{ calledAt }] = run.at({ step: run.steps }).calls("lca");
  const { sources } = originOf(run.trace, calledAt, undefined);
  expect(sources.map(({ place }) => place.name)).toEqual(wanted);
});
