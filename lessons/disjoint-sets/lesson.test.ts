import fc from "fast-check";
import { expect, test } from "vitest";
import { Quiz } from "../../src/run/quiz.ts";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { lessonRunner } from "../../tests/support/lessons.ts";

const awkward = fc.integer({ min: 1, max: 6 }).chain((n) => {
  const operation = fc.tuple(fc.constantFrom(1, 1, 2), fc.nat(n - 1), fc.nat(n - 1));
  return fc.array(operation, { maxLength: 10 }).map((operations) => ({ n, operations }));
});

await testLesson("disjoint-sets", awkward);

const answerAll = await lessonRunner("disjoint-sets");

test("it answers as relabelling every item does", async () => {
  for (const { n, operations } of fc.sample(awkward, { seed: 42, numRuns: 12 })) {
    let labels = [...Array(n).keys()];
    const wanted = [];
    for (const [kind, u, v] of operations)
      if (kind === 2) wanted.push(labels[u] === labels[v]);
      else labels = labels.map((label) => (label === labels[v] ? labels[u] : label));
    expect(JSON.parse((await answerAll({ n, operations })).report.result.toLowerCase())).toEqual(wanted);
  }
});

test.each([[[3, 0, 1]], [[1, 0, 8]]])("the operation %j is refused", async (operation) => {
  await expect(answerAll({ operations: [operation] })).rejects.toThrow();
});

test("either of two equal trees may go under, but only by its root", async () => {
  const { run } = await answerAll();
  const verdictOn = (name) => new Quiz(run).mark(run.stepOfEvent("link:3"), [name]).verdict;
  expect(["2", "0", "3"].map(verdictOn)).toEqual(["right", "tie", "wrong"]);
});

test.each([
  ["parent[b] = a", "parent[b] = b", "treesAreSets"],
  ["sizes[a] < sizes[b]", "sizes[a] > sizes[b]", "shallow"],
  ["append(a == b)", "append(u == v)", "answered"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await answerAll({}, [from, to]);
  expect(report.invariants.find((each) => each.id === id).firstFailure).toBeLessThan(report.steps.total);
});
