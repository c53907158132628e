import fc from "fast-check";
import { expect, test } from "vitest";
import { plain } from "../../src/locale/phrase.ts";
import { Quiz } from "../../src/run/quiz.ts";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { expectSound, lessonRunner } from "../../tests/support/lessons.ts";
import lesson from "./lesson.ts";
import { power } from "./powers.ts";

await testLesson(
  "fast-power",
  fc.record({
    a: fc.integer({ min: -4, max: 9 }),
    n: fc.nat(9),
    m: fc.integer({ min: 1, max: 8 }),
  }),
);

const fastPower = await lessonRunner("fast-power");

test("the checks' own power agrees with exact arithmetic", () => {
  fc.assert(
    fc.property(fc.bigInt(-50n, 50n), fc.bigInt(0n, 1200n), fc.bigInt(1n, 1000n), (a, n, m) => {
      expect(power(a, n, Number(m))).toBe(((a ** n % m) + m) % m);
    }),
  );
});

test.each(["python", "cpp"])("known powers, up to the bounds, in %s", async (language) => {
  const open = await lessonRunner("fast-power", language);
  for (const [a, n, m, result] of [
    [3, 37, 100, "63"],
    [2, 340, 341, "1"],
    [2, 1_000_000_005, 1_000_000_007, "500000004"],
    [-1, 999_999_999_999, 2_000_000_000, "1999999999"],
    [0, 0, 5, "1"],
    [5, 0, 1, "0"],
  ]) {
    const { report } = await open({ a, n, m });
    expectSound(report);
    expect(report.result).toBe(result);
  }
});

test("the table shows every round of the default run", async () => {
  const { run } = await fastPower();
  const [[, ...rows]] = run.picture(run.steps).tables;
  expect(rows.map((row) => row.join(" "))).toEqual([
    "1 3 37",
    "3 9 18",
    "3 81 9",
    "43 61 4",
    "43 21 2",
    "43 41 1",
    "63 81 0",
  ]);
});

test.each([
  ["conserved", "base * base", "base * 2", {}, "but the power that we want has 63."],
  ["conserved", "//= 2", "/= 2", { n: 1 }, "must be whole numbers"],
  ["halved", "//= 2", "-= 1", { a: 1 }, "went from 37 to 36"],
  ["halved", "exponent > 0", "exponent > 1", {}, "about to stop with the exponent at 1"],
  ["reduced", "1 % modulus", "1", { n: 0, m: 1 }, "result is not between 0 and 0"],
  ["reduced", "base * base % modulus", "base * base", {}, "base is not between 0 and 99"],
])("%s catches %s becoming %s", async (id, from, to, input, sentence) => {
  const { report, tell } = await fastPower(input, [from, to]);
  const { firstFailure } = report.invariants.find((each) => each.id === id);
  expect(firstFailure).toBeLessThan(report.steps.total);
  expect(tell(firstFailure)).toMatch(sentence);
});

test("the bug is as its story tells", async () => {
  expect((await fastPower({}, lesson.bug.python)).report.result).toBe("87");
  for (const n of [1, 3, 7, 15])
    expect((await fastPower({ n }, lesson.bug.python)).run.verdict).toBe("accepted");
});

test("a wrong guess is told why, and an exponent that happens to work is a tie", async () => {
  const { run } = await fastPower();
  const mark = (event, given) => new Quiz(run).mark(run.stepOfEvent(event), given);
  expect(plain(mark("multiply:2", 243).reason, "en")).toMatch("only its remainder");
  expect(plain(mark("square:2", 27).reason, "en")).toMatch("stays 3");
  // 9 to the power 10 ends in 01.
  expect([18, 8, 19].map((given) => mark("halve:1", given).verdict)).toEqual(["right", "tie", "wrong"]);
});
