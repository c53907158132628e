import fc from "fast-check";
import { expect, test } from "vitest";
import { Quiz } from "../../src/run/quiz.ts";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { expectSound, lessonRunner } from "../../tests/support/lessons.ts";

const letters = fc.string({ unit: fc.constantFrom("a", "b", "A"), maxLength: 5 });
const awkward = fc.record({ a: letters, b: letters });
await testLesson("lcs", awkward);

const lcs = await lessonRunner("lcs");

const subsequencesOf = (word) =>
  Array.from({ length: 2 ** word.length }, (_, mask) =>
    [...word].filter((_, at) => (mask >> at) & 1).join(""),
  );

test("it agrees with a brute force", async () => {
  for (const { a, b } of fc.sample(awkward, { seed: 44, numRuns: 20 })) {
    const common = subsequencesOf(a).filter((each) => subsequencesOf(b).includes(each));
    const most = Math.max(...common.map(({ length }) => length));
    const answers = common.filter(({ length }) => length === most).map((each) => `(${most}, '${each}')`);
    expect(answers).toContain((await lcs({ a, b })).report.result);
  }
});

test("the largest input is checked in full", async () => {
  const { report } = await lcs({ a: "abcdefghijkl", b: "bcdefghijkla" });
  expectSound(report);
  expect(report.result).toBe("(11, 'bcdefghijkl')");
});

test("a move that loses nothing is a tie, and any other is wrong", async () => {
  const { run } = await lcs();
  const verdictOn = (event, spot) => new Quiz(run).mark(run.stepOfEvent(event), [spot]).verdict;
  expect([verdictOn("move:5", "(2, 1)"), verdictOn("move:1", "(5, 4)")]).toEqual(["tie", "wrong"]);
});

test.each([
  ["max(", "min(", 0, 'best[1][4] is 0, but for "p" and "appl" the answer is 1.'],
  [
    "j in range(1, len(b) + 1)",
    "j in range(1, len(b))",
    1,
    'best[1][5] is 0, but for "p" and "apple" the answer is 1.',
  ],
  [">=", "<=", 2, "From here the walk can end with only 2 letters, but the longest has 3."],
  [">=", ">", 3, '"ape" is as long, but going up on a tie gives "ppe".'],
])("changing %s to %s is caught", async (from, to, invariant, sentence) => {
  const { report, tell } = await lcs({}, [from, to]);
  expect(tell(report.invariants[invariant].firstFailure)).toBe(sentence);
});
