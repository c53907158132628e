import fc from "fast-check";
import { expect, test } from "vitest";
import { plain } from "../../src/locale/phrase.ts";
import { Quiz } from "../../src/run/quiz.ts";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { expectSound, lessonRunner, marksOf } from "../../tests/support/lessons.ts";

await testLesson(
  "max-subarray",
  fc.record({ values: fc.array(fc.integer({ min: -3, max: 3 }), { maxLength: 7 }) }),
);

const maxSubarray = await lessonRunner("max-subarray");

test.each([
  [[31, -41, 59, 26, -53, 58, 97, -93, -23, 84], "(187, 2, 7)"],
  [[-3, -1], "(0, 0, 0)"],
  [[2, -5, 2], "(2, 0, 1)"],
  [Array(50).fill(999), "(49950, 0, 50)"],
])("%j gives %s", async (values, result) => {
  const { run, report } = await maxSubarray({ values });
  expectSound(report);
  expect(run.last.result.text).toBe(result);
});

test("the C++ sets a sum after its ends, yet draws the same brackets as the Python", async () => {
  const bracketsIn = async (language) => {
    const { run } = await (await lessonRunner("max-subarray", language))();
    const drawn = Array.from({ length: run.steps }, (_, at) =>
      marksOf(run.picture(at + 1))
        .filter(({ path, text }) => path?.includes("v6H") || text?.includes(" = "))
        .map(({ path, text }) => path ?? text)
        .join(),
    );
    return [...new Set(drawn)];
  };
  const python = await bracketsIn("python");
  expect(python.length).toBeGreaterThan(10);
  expect(await bracketsIn("cpp")).toEqual(python);
});

test("adding an item to a subarray that does not reach it is answered as that mistake", async () => {
  const { run } = await maxSubarray({ values: [5, -9, 2] });
  const { verdict, reason } = new Quiz(run).mark(run.stepOfEvent("keep:1"), 7);
  expect(verdict).toBe("wrong");
  expect(plain(reason, "en")).toContain("The subarray worth 5 does not reach this item.");
});

test.each([
  ["suffix < 0", "suffix < -9", "bestSuffix"],
  ["start = 0, i + 1", "start = 0, i", "bestSuffix"],
  ["suffix > best", "suffix > 0", "bestSubarray"],
  ["start, i + 1", "start, i", "bestSubarray"],
  ["= 0, 0, 0", "= -1, 0, 0", "base"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await maxSubarray({}, [from, to]);
  expect(report.invariants.find((invariant) => invariant.id === id).firstFailure).toBeLessThan(
    report.steps.total,
  );
});
