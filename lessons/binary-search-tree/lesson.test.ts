import fc from "fast-check";
import { expect, test } from "vitest";
import { Quiz } from "../../src/run/quiz.ts";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { lessonRunner, marksOf } from "../../tests/support/lessons.ts";

const key = fc.integer({ min: 1, max: 7 });
const awkward = fc.record({
  changes: fc.array(
    fc.oneof(
      key,
      key,
      key.map((each) => -each),
    ),
    { maxLength: 14, size: "max" },
  ),
  wanted: fc.array(key, { maxLength: 3 }),
});

await testLesson("binary-search-tree", awkward);

const tree = await lessonRunner("binary-search-tree");

test("it answers as a set does", async () => {
  for (const { changes } of fc.sample(awkward, { seed: 40, numRuns: 8 })) {
    const [set, wanted] = [new Set(), [1, 2, 3, 4, 5, 6, 7]];
    for (const change of changes) set[change > 0 ? "add" : "delete"](Math.abs(change));
    const { run } = await tree({ changes, wanted });
    expect(run.last.result.items().map((item) => item.boolean)).toEqual(wanted.map((each) => set.has(each)));
  }
});

test("in the middle of a deletion, the copied key is drawn in both of its nodes", async () => {
  const { run } = await tree();
  const step = run.stepOfEvent("copied:1");
  const texts = marksOf(run.picture(step)).map(({ text }) => text);
  expect(run.picture(step).tables[0][0].slice(1).join(" ")).toBe("20 30 60 60 70 80 90");
  expect(texts.filter((text) => text === "60")).toHaveLength(4);
  const verdicts = ["60", "30", "80"].map((spot) => new Quiz(run).mark(step, [spot]).verdict);
  expect(verdicts).toEqual(["right", "tie", "wrong"]);
});

test.each([
  ["return node.left or node.right", "return node.left", "subtree"],
  ["while successor.left:", "while False:", "subtree"],
  ["change > 0", "change != 0", "whole"],
  ["if key < node.key else", "if key > node.key else", "inReach"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await tree({}, [from, to]);
  expect(report.invariants.find((each) => each.id === id).firstFailure).toBeLessThan(report.steps.total);
});
