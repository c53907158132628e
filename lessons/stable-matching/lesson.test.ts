import fc from "fast-check";
import { expect, test } from "vitest";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { lessonRunner } from "../../tests/support/lessons.ts";
import { stableMatchings } from "./matchings.ts";

const awkward = fc.integer({ min: 1, max: 5 }).chain((n) => {
  const whole = { minLength: n, maxLength: n };
  const lists = fc.array(fc.shuffledSubarray([...Array(n).keys()], whole), whole);
  return fc.record({ students: lists, mentors: lists }, { noNullPrototype: true });
});

await testLesson("stable-matching", awkward);

const match = await lessonRunner("stable-matching");
const listsOf = (text) => text.split(" ").map((list) => [...list].map(Number));

test("the search finds the ten stable matchings of Knuth's instance of size four", () => {
  const input = { students: listsOf("0123 1032 2301 3210"), mentors: listsOf("3210 2301 1032 0123") };
  expect(stableMatchings(input)).toHaveLength(10);
});

test("the default run is the article's, and the worst case makes n² − n + 1 proposals", async () => {
  const { report, run } = await match();
  expect(report).toMatchObject({ result: "[3, 1, 2, 0]", events: { propose: 8 } });
  expect((await match(run.lesson.examples.worst)).report.events.propose).toBe(13);
});

test.each([
  ["01 0", "01 10", "students", "incomplete"],
  ["01 10", "01 11", "mentors", "incomplete"],
  ["012 10", "01 10", "students", "overfull"],
  ["01 10", "01", "mentors", "unequal"],
])("the lists %s and %s are refused by name", async (students, mentors, field, key) => {
  await expect(match({ students: listsOf(students), mentors: listsOf(mentors) })).rejects.toMatchObject({
    field,
    saying: { key },
  });
});

test.each([
  ["[student] < rank", "[student] > rank", "noStableRefusal"],
  ["[student] < rank", "[student] > rank", "holdsBest"],
  ["[student] < rank", "[student] > rank", "isStable"],
  ["free.append(rival)", "pass", "everyoneOnce"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { run } = await match({}, [from, to]);
  expect(run.verdicts.find((verdict) => verdict.id === id).firstFailure).toBeDefined();
});
