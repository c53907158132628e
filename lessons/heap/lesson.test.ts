import fc from "fast-check";
import { expect, test } from "vitest";
import { Quiz } from "../../src/run/quiz.ts";
import { spread } from "../../src/trace/column.ts";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { lessonRunner } from "../../tests/support/lessons.ts";

await testLesson(
  "heap",
  fc
    .tuple(fc.array(fc.integer({ min: -2, max: 3 }), { maxLength: 8 }), fc.nat(8))
    .map(([values, count]) => ({ values, count: Math.min(count, values.length) })),
);

const heap = await lessonRunner("heap");

test("the first exercise's arrays are as its solution says", async () => {
  const { run } = await heap({ values: [5, 4, 3, 2, 1], count: 1 });
  const at = (event) => run.at({ step: run.stepOfEvent(event) }).variable("heap").text;
  expect([at("pushed:5"), at("popped:1")]).toEqual(["[1, 2, 4, 5, 3]", "[2, 3, 4, 5]"]);
});

test("either of two equal children may move up, but not the larger of two", async () => {
  const { run } = await heap();
  const verdict = (event, cell) => new Quiz(run).mark(run.stepOfEvent(event), [cell]).verdict;
  expect(["3", "4", "1"].map((cell) => verdict("sink:4", cell))).toEqual(["right", "tie", "wrong"]);
  expect(verdict("sink:1", "2")).toBe("wrong");
});

test("the later pushes are asked about as a whole, and rise as far as was foretold", async () => {
  const { run } = await heap();
  const quiz = new Quiz(run);
  for (const [push, levels] of Object.entries({ 7: 1, 8: 2, 9: 0 })) {
    const [from, to] = [`append:${push}`, `pushed:${push}`].map((event) => run.stepOfEvent(event));
    expect(quiz.stepsBetween(from, to)).toEqual([from]);
    expect(quiz.answerAt(from)).toBe(levels);
    expect(run.eventSteps.filter((step) => from < step && step < to)).toHaveLength(levels);
  }
});

test("a worksheet's eight questions are of more than one kind", async () => {
  const { run } = await heap();
  const asked = spread(new Quiz(run).stepsBetween(1, run.steps), 8).map((step) => run.questionAt(step));
  expect(new Set(asked.map(({ kind }) => kind))).toEqual(new Set(["spots", "number"]));
});

test.each([
  ["heap[parent] <= heap[i]", "heap[parent] >= heap[i]", "almostOrdered"],
  ["while i > 0", "while i > 2", "afterPush"],
  ["while 2 * i + 1 < size", "while 2 * i + 1 < size // 3", "afterPop"],
  ["heap[0] = heap[-1]", "heap[0] = heap[-2]", "afterPop"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await heap({}, [from, to]);
  expect(report.invariants.find((invariant) => invariant.id === id).firstFailure).toBeLessThan(
    report.steps.total,
  );
});
