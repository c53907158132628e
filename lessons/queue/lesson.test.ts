import fc from "fast-check";
import { expect, test } from "vitest";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { lessonRunner } from "../../tests/support/lessons.ts";

const awkward = fc.record({
  capacity: fc.integer({ min: 1, max: 3 }),
  requests: fc.array(fc.constantFrom(0, 0, 1, 2, 99), { maxLength: 10 }),
});
await testLesson("queue", awkward);

const serve = await lessonRunner("queue");

test("it agrees with a list whose items move up", async () => {
  const told = { capacity: 2, requests: [7, 3, 9, 0, 4, 0, 0] };
  for (const { capacity, requests } of [told, ...fc.sample(awkward, { seed: 28, numRuns: 8 })]) {
    const [line, served] = [[], []];
    for (const request of requests)
      if (request === 0) served.push(...line.splice(0, 1));
      else if (line.length < capacity) line.push(request);
    expect(JSON.parse((await serve({ capacity, requests })).report.result)).toEqual(served);
  }
});

test("the full ring and the empty one differ only in their size", async () => {
  const { run } = await serve();
  const [full, empty] = ["add:7", "take:7"].map((event) => run.at({ step: run.stepOfEvent(event) }));
  for (const name of ["ring", "head", "tail"])
    expect(full.variable(name).text).toBe(empty.variable(name).text);
  expect([full.number("size"), empty.number("size")]).toEqual([5, 0]);
});

test.each([
  ["size < capacity", "size <= capacity", "contents"],
  ["tail = (tail + 1) % capacity", "tail = tail + 1", "tailFollows"],
  ["ring[head]", "ring[tail - 1]", "inOrder"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await serve({}, [from, to]);
  expect(report.invariants.find((invariant) => invariant.id === id).firstFailure).toBeLessThan(
    report.steps.total,
  );
});
