import fc from "fast-check";
import { expect, test } from "vitest";
import { plain } from "../../src/locale/phrase.ts";
import { Quiz } from "../../src/run/quiz.ts";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { expectSound, lessonRunner, marksOf } from "../../tests/support/lessons.ts";
import lesson from "./lesson.ts";

const square = (n, cell) =>
  Array.from({ length: n }, (_, a) => Array.from({ length: n }, (_, b) => cell(a, b)));

// Any bits, the diagonal's too, with a celebrity planted if `star` is a guest.
await testLesson(
  "celebrity",
  fc.tuple(fc.integer({ min: 1, max: 4 }), fc.nat(6), fc.nat(2 ** 16 - 1)).map(([n, star, bits]) => ({
    knows: square(n, (a, b) =>
      a !== b && (a === star || b === star) ? Number(b === star) : (bits >> (4 * a + b)) & 1,
    ),
  })),
);

const celebrity = await lessonRunner("celebrity");
const { impostor, strangers, everyone } = lesson.examples;

test("the default party's celebrity is guest 4, after 6 + 12 questions", async () => {
  const { report, tell } = await celebrity();
  expect(report).toMatchObject({ result: "4", calls: { ask: 18 }, events: { eliminate: 6, check: 6 } });
  expect(tell(report.steps.total)).toMatch("18 questions, in a matrix of 42");
});

test("of the 64 parties of three, each guest is the celebrity of 4", async () => {
  const counts = {};
  for (let bits = 0; bits < 64; bits++) {
    const knows = square(3, (a, b) => (a === b ? 0 : (bits >> (2 * a + (b > a ? b - 1 : b))) & 1));
    const { report } = await celebrity({ knows });
    expectSound(report);
    counts[report.result] = (counts[report.result] ?? 0) + 1;
  }
  expect(counts).toEqual({ 0: 4, 1: 4, 2: 4, "-1": 52 });
});

test("a matrix that is not square is refused", async () => {
  await expect(celebrity({ knows: [[0, 1], [0]] })).rejects.toMatchObject({ field: "knows" });
});

test("a click changes its own cell and no other", async () => {
  const { targets } = (await celebrity(strangers)).run.picture(1);
  expect(targets).toHaveLength(12);
  const { action } = targets.find(({ label }) => label === "Change whether 2 knows 1");
  expect(action.input.knows).toEqual(square(4, (a, b) => Number(a === 2 && b === 1)));
});

test.each([
  ["spared", "candidate, person)", "person, candidate)", {}, "Guest 4 has been ruled out", 1],
  ["alone", "range(1, len(knows))", "range(1, 4)", {}, "Guest 4 is not the candidate", 1],
  ["verified", "range(len(knows))", "range(candidate)", impostor, "guest 2, whom 4 does not know", 1],
  ["verified", "if ask(knows, candidate, other)", "if False", everyone, "guest 3, who knows 0", 3],
  ["verified", "other == candidate", "False", {}, "rejects guest 4", 1],
  ["named", "candidate = -1", "candidate = None", strangers, "The candidate is None", 0],
])("%s catches %s becoming %s", async (id, from, to, input, sentence, blamed) => {
  const { run, report, tell } = await celebrity(input, [from, to]);
  const { firstFailure } = report.invariants.find((each) => each.id === id);
  expect(tell(firstFailure)).toMatch(sentence);
  expect(marksOf(run.picture(firstFailure)).filter(({ fill }) => fill === "bad")).toHaveLength(blamed);
  expect(run.verdict).toBe("wrong-answer");
});

test("any question about two guests who are still in is as good as the program's", async () => {
  const { run } = await celebrity();
  const mark = (cell) => new Quiz(run).mark(run.stepOfEvent("eliminate:4"), [cell]);
  expect(["(2, 4)", "(4, 2)", "(6, 5)", "(3, 4)"].map((cell) => mark(cell).verdict)).toEqual([
    "right",
    "tie",
    "tie",
    "wrong",
  ]);
  expect(plain(mark("(3, 4)").reason, "en")).toMatch("Guest 3 is already out");
});

test("any cell against the last candidate is as good as the first", async () => {
  const { run } = await celebrity(strangers);
  const verdict = (cell) => new Quiz(run).mark(run.stepOfEvent("check:1"), [cell]).verdict;
  expect(["(1, 0)", "(3, 0)", "(0, 1)"].map(verdict)).toEqual(["right", "tie", "wrong"]);
});

test("a listing that asks nothing still opens, though the lesson can make no sense of it", async () => {
  const { run, tell } = await (await lessonRunner("celebrity"))({}, [
    "ask(knows, candidate, ",
    "(knows, candidate, ",
  ]);
  expect(run.steps).toBeGreaterThan(1);
  expect(run.eventSteps.map(tell)).not.toContain("");
});
