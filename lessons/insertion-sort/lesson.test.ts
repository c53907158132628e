import fc from "fast-check";
import { expect, test } from "vitest";
import { Quiz } from "../../src/run/quiz.ts";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { expectSound, lessonRunner } from "../../tests/support/lessons.ts";

await testLesson(
  "insertion-sort",
  fc.record({ values: fc.array(fc.integer({ min: -2, max: 2 }), { maxLength: 6 }) }),
);

const insertionSort = await lessonRunner("insertion-sort");

test.each([
  [[2, 4, 6, 8, 1, 3, 5, 7], 10],
  [[3, 3, 3], 0],
  [Array.from({ length: 40 }, (_, at) => -at || 0), 780],
])("%j takes %i shifts", async (values, shifts) => {
  const { run, report } = await insertionSort({ values });
  expectSound(report);
  expect(run.events.get("shift")).toHaveLength(shifts);
});

test("landing before an equal item is a tie, and before a smaller one is wrong", async () => {
  const { run } = await insertionSort({ values: [1, 2, 3, 2] });
  const verdicts = ["0", "1", "2", "3"].map(
    (name) => new Quiz(run).mark(run.stepOfEvent("lift:3"), [name]).verdict,
  );
  expect(verdicts).toEqual(["wrong", "tie", "right", "wrong"]);
});

test.each(["python", "cpp"])(
  "in %s the hole shows while an item is lifted, and not after",
  async (language) => {
    const { run } = await (await lessonRunner("insertion-sort", language))({ values: [2, 3, 1] });
    const shown = (event) => run.picture(run.stepOfEvent(event)).tables[0][1].slice(1).join(" ");
    expect(["lift:2", "shift:1", "shift:2", "place:2"].map(shown)).toEqual([
      "2 3 _",
      "2 _ 3",
      "_ 2 3",
      "1 2 3",
    ]);
  },
);

test.each([
  ["hole > 0", "hole > 1", "sortedPrefix"],
  ["values[hole] = item", "values[hole] = values[i]", "nothingLost"],
  ["> item", ">= item", "passesLarger"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await insertionSort({}, [from, to]);
  expect(report.invariants.find((invariant) => invariant.id === id).firstFailure).toBeLessThan(
    report.steps.total,
  );
});
