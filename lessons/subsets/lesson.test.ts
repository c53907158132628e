import fc from "fast-check";
import { expect, test } from "vitest";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { lessonRunner } from "../../tests/support/lessons.ts";

const small = fc.integer({ min: -2, max: 2 });
const awkward = fc.record({ values: fc.array(small, { maxLength: 5 }), target: small });

await testLesson("subsets", awkward);

const subsets = await lessonRunner("subsets");

test("it lists what doubling a list of subsets does", async () => {
  for (const { values, target } of fc.sample(awkward, { seed: 31, numRuns: 12 })) {
    let all = [[]];
    for (let at = values.length - 1; at >= 0; at--) all = [...all.map((each) => [at, ...each]), ...all];
    const wanted = all.filter((each) => each.reduce((total, at) => total + values[at], 0) === target);
    expect(JSON.parse((await subsets({ values, target })).report.result)).toEqual(wanted);
  }
});

test.each([
  ["total + values[i]", "total + i", "honest"],
  ["extend(0, 0)", "extend(1, 0)", "honest"],
  ["chosen.pop()", "pass", "undone"],
  ["total == target", "total >= target", "complete"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await subsets({}, [from, to]);
  expect(report.invariants.find((each) => each.id === id).firstFailure).toBeLessThan(report.steps.total);
});

test("pruning is right for positive items, and caught on negative ones", async () => {
  const prune = [
    "if i == len(values):",
    "if total > target:\n            return\n        if i == len(values):",
  ];
  expect((await subsets({}, prune)).run.judgement).toMatchObject({ verdict: "accepted", proof: "holds" });
  expect((await subsets({ values: [9, -4, 5], target: 5 }, prune)).run.verdict).toBe("wrong-answer");
});

test("calls with the same arguments and different choices are not repeats", async () => {
  const input = { values: [5, 5, 5], target: 10 };
  expect((await subsets(input)).run.calls.repeated).toEqual([]);
  const twice = await subsets(input, ["extend(0, 0)", "extend(0, 0)\n    extend(0, 0)"]);
  expect(twice.run.calls.repeated.map(({ length }) => length)).toEqual(Array(15).fill(2));
});
