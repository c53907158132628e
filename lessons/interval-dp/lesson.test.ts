import fc from "fast-check";
import { expect, test } from "vitest";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { expectSound, lessonRunner } from "../../tests/support/lessons.ts";
import lesson from "./lesson.ts";

const awkward = fc.record({ dims: fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 2, maxLength: 6 }) });
await testLesson("interval-dp", awkward);

const chain = await lessonRunner("interval-dp");

/** Tries every pair of neighbours as the first product. */
function leastWork(dims) {
  const works = dims
    .slice(1, -1)
    .map((inner, at) => dims[at] * inner * dims[at + 2] + leastWork(dims.toSpliced(at + 1, 1)));
  return works.length > 0 ? Math.min(...works) : 0;
}

test("it agrees with a brute force", async () => {
  for (const { dims } of fc.sample(awkward, { seed: 45, numRuns: 15 }))
    expect((await chain({ dims })).run.last.result.at(0).number).toBe(leastWork(dims));
});

test("the largest input is checked in full, and ties go to the left", async () => {
  const { report } = await chain({ dims: Array(9).fill(100) });
  expectSound(report);
  expect(report.result).toBe("(7000000, '(A(B(C(D(E(F(GH)))))))')");
});

test("the bug gives the cost that its story tells of", async () => {
  const { run, report, tell } = await chain({}, lesson.bug.python);
  expect(run.last.result.at(0).number).toBe(88);
  expect(tell(report.invariants[0].firstFailure)).toBe(
    "ABC reads cost[1][2], which has not been worked out yet.",
  );
});

test.each([
  ["dims[k + 1]", "dims[k]", 1, "cost[0][1] is 48, but trying every bracketing of AB gives 60."],
  ["total < ", "total <= ", 1, "cut[2][4] is 3, which is as cheap, but a tie goes to the leftmost cut, 2."],
  ["(2, n + 1)", "(2, n)", 2, "cost[0][4] is 0, but trying every bracketing of ABCDE gives 154."],
  ["left + right", "right + left", 3, 'The call returns "(CB)", but the bracketing for BC is "(BC)".'],
])("changing %s to %s is caught", async (from, to, invariant, sentence) => {
  const { report, tell } = await chain({}, [from, to]);
  expect(tell(report.invariants[invariant].firstFailure)).toBe(sentence);
});
