import fc from "fast-check";
import { expect, test } from "vitest";
import { plain } from "../../src/locale/phrase.ts";
import { Quiz } from "../../src/run/quiz.ts";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { expectSound, lessonRunner, marksOf } from "../../tests/support/lessons.ts";

await testLesson("n-queens", fc.record({ n: fc.integer({ min: 1, max: 4 }) }));

const queens = await lessonRunner("n-queens");

test.each([
  [2, 0, 2],
  [4, 2, 16],
  [6, 4, 152],
  [8, 92, 2056],
])("a board of side %i has %i solutions, found by placing %i queens", async (n, solution, place) => {
  const { report } = await queens({ n });
  expectSound(report);
  expect(report.events).toMatchObject({ solution, place, lift: place });
});

test("placing a queen lights her three lines, and lifting her lights no other's", async () => {
  const { run } = await queens();
  const lit = (event) =>
    marksOf(run.picture(run.stepOfEvent(event))).filter(
      ({ stroke, strokeWidth }) => stroke === "now" && strokeWidth === 2.5,
    );
  expect(lit("place:2")).toHaveLength(3);
  expect(lit("lift:1")).toEqual([]);
});

test("a wrong square is answered with the reason against that square", async () => {
  const { run } = await queens();
  const reason = (event, square) => plain(new Quiz(run).mark(run.stepOfEvent(event), [square]).reason, "en");
  expect(reason("place:2", "(1, 1)")).toBe("(1, 1) is attacked by the queen at (0, 0).");
  expect(reason("place:2", "(1, 3)")).toContain("(1, 2) comes first");
  expect(reason("place:3", "(1, 2)")).toContain("has been tried");
  expect(reason("lift:3", "(0, 0)")).toContain("the newest queen, at (1, 3)");
});

test.each([
  [" or falling[down]", "", "atPeace"],
  ["solve(0)", "solve(1)", "atPeace"],
  ["rising[up] = falling[down] = False", "falling[down] = False", "undone"],
  ["row - col + n - 1", "abs(row - col)", "complete"],
  ["continue", "break", "complete"],
  ["queens.copy()", "queens", "complete"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await queens({}, [from, to]);
  const { firstFailure } = report.invariants.find((invariant) => invariant.id === id);
  expect(firstFailure).toBeLessThan(report.steps.total);
});
