import fc from "fast-check";
import { expect, test } from "vitest";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { lessonRunner } from "../../tests/support/lessons.ts";

const awkward = fc.record(
  { pairs: fc.array(fc.tuple(fc.nat(4), fc.nat(4)), { maxLength: 12 }) },
  { noNullPrototype: true },
);

await testLesson("bipartite-matching", awkward);

const matching = await lessonRunner("bipartite-matching");

function largest([first, ...rest]) {
  if (!first) return 0;
  return Math.max(largest(rest), 1 + largest(rest.filter(([u, job]) => u !== first[0] && job !== first[1])));
}

test("the size is that of the largest set of pairs that share no end", async () => {
  for (const input of fc.sample(awkward, { seed: 7, numRuns: 10 }))
    expect((await matching(input)).report.result).toBe(`${largest(input.pairs)}`);
});

test.each([
  [" or place(owner[job])", "", "isLargest"],
  ["place(owner[job])", "True", "isMatching"],
])("changing '%s' to '%s' breaks %s, and the answer is refused", async (from, to, id) => {
  const { run, report } = await matching({}, [from, to]);
  expect(report.invariants.find((each) => each.id === id).firstFailure).toBeLessThan(report.steps.total);
  expect(run.verdict).toBe("wrong-answer");
});
