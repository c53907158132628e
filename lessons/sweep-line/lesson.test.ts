import fc from "fast-check";
import { expect, test } from "vitest";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { lessonRunner } from "../../tests/support/lessons.ts";

const interval = fc
  .tuple(fc.integer({ min: -2, max: 2 }), fc.integer({ min: 1, max: 3 }))
  .map(([start, length]) => [start, start + length]);
const awkward = fc.array(interval, { maxLength: 6 }).map((intervals) => ({ intervals }));

await testLesson("sweep-line", awkward);

const mostAtOnce = await lessonRunner("sweep-line");

test("its answer is the most coats of paint that any unit of time gets", async () => {
  for (const { intervals } of fc.sample(awkward, { seed: 69, numRuns: 10 })) {
    const coats = Array(8).fill(0);
    for (const [start, end] of intervals) for (let time = start; time < end; time++) coats[time + 2]++;
    const most = Math.max(...coats);
    const wanted = [most, most > 0 ? coats.indexOf(most) - 2 : 0];
    expect((await mostAtOnce({ intervals })).run.last.result.numbers()).toEqual(wanted);
  }
});

test.each([[[5, 5]], [[5, 2]]])("the interval %j is refused", async (wrong) => {
  await expect(mostAtOnce({ intervals: [[0, 1], wrong] })).rejects.toMatchObject({ field: "intervals" });
});

test.each([
  ["events.sort()", "pass", "listed"],
  ["count += change", "count += 1", "counted"],
  ["count > best", "count >= best", "record"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await mostAtOnce({}, [from, to]);
  expect(report.invariants.find((invariant) => invariant.id === id).firstFailure).toBeLessThan(
    report.steps.total,
  );
});
