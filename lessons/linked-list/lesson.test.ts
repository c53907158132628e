import fc from "fast-check";
import { expect, test } from "vitest";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { lessonRunner, marksOf } from "../../tests/support/lessons.ts";

const awkward = fc.record({ values: fc.array(fc.integer({ min: -2, max: 2 }), { maxLength: 8 }) });
await testLesson("linked-list", awkward);

const swipe = await lessonRunner("linked-list");

test("it agrees with a set that badges enter and leave", async () => {
  for (const { values } of fc.sample(awkward, { seed: 26, numRuns: 5 })) {
    const inside = new Set();
    for (const value of values) if (!inside.delete(value)) inside.add(value);
    expect(JSON.parse((await swipe({ values })).report.result)).toEqual([...inside].sort((a, b) => b - a));
  }
});

test.each(["python", "cpp"])("in %s, a deleted node fades, and no node moves", async (language) => {
  const { run } = await (await lessonRunner("linked-list", language))();
  const boxesAt = (step) => marksOf(run.picture(step)).filter(({ id }) => /^node\d+$/.test(id));
  const [removed, last] = [boxesAt(run.stepOfEvent("remove:1")), boxesAt(run.steps)];
  expect(removed.map(({ dashed }) => dashed)).toEqual([false, false, true, false, false]);
  expect(last.map(({ id }) => id)).toEqual(["node0", "node1", "node2", "node4", "node5"]);
  for (const { id, x } of removed) expect(last.find((box) => box.id === id)?.x ?? x).toBe(x);
});

test.each([
  ["Node(value, node.next)", "Node(value, None)", "rising"],
  ["rest.next = done", "pass", "whole"],
  ["head.next = reverse_list", "reverse_list", "falling"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await swipe({}, [from, to]);
  expect(report.invariants.find((invariant) => invariant.id === id).firstFailure).toBeLessThan(
    report.steps.total,
  );
});
