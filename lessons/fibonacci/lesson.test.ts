import fc from "fast-check";
import { expect, test } from "vitest";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { expectSound, lessonRunner } from "../../tests/support/lessons.ts";

await testLesson("fibonacci", fc.record({ method: fc.constantFrom("naive", "memo", "table"), n: fc.nat(8) }));

const fibonacci = await lessonRunner("fibonacci");

test.each([
  ["naive", 15, "610", 986],
  ["memo", 90, "2880067194370816120", 89],
  ["table", 90, "2880067194370816120", 89],
])("at its bound, %s gives the published F(%i)", async (method, n, result, sum) => {
  for (const language of ["python", "cpp"]) {
    const { report } = await (await lessonRunner("fibonacci", language))({ method, n });
    expectSound(report);
    expect(report).toMatchObject({ result, events: { sum } });
  }
});

test("the naive calls in each row are counted, and a repeat is told as one", async () => {
  const { run, tell } = await fibonacci({ method: "naive" });
  const counts = run.picture(run.steps).tables[0].map(([, count]) => count);
  expect(counts).toEqual(["calls", "×1", "×1", "×2", "×3", "×5", "×8", "×5"]);
  expect(tell(run.stepOfEvent("sum:11"))).toBe(
    "F(4) is 2 + 1 = 3 once again. Nothing was written down, so that makes 2 times.",
  );
});

test("an unknown method is refused", async () => {
  await expect(fibonacci({ method: "fast" })).rejects.toMatchObject({ field: "method" });
});

test.each([
  ["naive", "n < 2", "n <= 2", 0, "value is 3, but F(3) is 2."],
  ["table", "range(2, n + 1)", "range(2, n)", 0, "value is -1, but F(6) is 8."],
  ["table", "table[i] = value", "table[i - 1] = value", 0, "value is 0, but F(3) is 2."],
  ["memo", "[0, 1]", "[1, 1]", 1, "table[0] is 1, but F(0) is 0."],
  [
    "memo",
    "table[n] = value",
    "return value",
    2,
    "F(2) has now been added up 2 times, and 1 would be enough.",
  ],
])("in %s, changing %s to %s is caught", async (method, from, to, invariant, sentence) => {
  const { report, tell } = await fibonacci({ method }, [from, to]);
  expect(tell(report.invariants[invariant].firstFailure)).toBe(sentence);
});
