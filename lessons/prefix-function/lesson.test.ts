import fc from "fast-check";
import { expect, test } from "vitest";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { lessonRunner } from "../../tests/support/lessons.ts";

const unit = fc.constantFrom("a", "a", "b");
const awkward = fc.record({
  text: fc.string({ unit, maxLength: 10 }),
  pattern: fc.string({ unit, minLength: 1, maxLength: 5 }),
});

await testLesson("prefix-function", awkward);

const find = await lessonRunner("prefix-function");

test("it finds what a regular expression finds, and slides no more often than it reads", async () => {
  for (const input of fc.sample(awkward, { seed: 73, numRuns: 12 })) {
    const { run } = await find(input);
    const wanted = [...input.text.matchAll(new RegExp(`(?=${input.pattern})`, "g"))];
    expect(run.last.result.numbers()).toEqual(wanted.map(({ index }) => index));
    expect(run.events.get("fall").length).toBeLessThan(input.text.length + input.pattern.length);
  }
});

test.each([
  ["border[i] = length", "border[i] = 0", "filled"],
  ["range(1, len(pattern))", "range(1, len(pattern) - 1)", "ready"],
  ["k = border[k - 1]", "k = 0", "slide"],
  ["k += 1", "k = 1", "longest"],
  ["matched = border[matched - 1]", "matched = 0", "onward"],
  ["i + 1 - matched", "i - matched", "reported"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await find({}, [from, to]);
  expect(report.invariants.find((invariant) => invariant.id === id).firstFailure).toBeLessThan(
    report.steps.total,
  );
});
