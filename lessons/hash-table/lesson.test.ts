import fc from "fast-check";
import { expect, test } from "vitest";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { lessonRunner } from "../../tests/support/lessons.ts";

const awkward = fc.record({
  keys: fc.array(fc.oneof(fc.nat(7), fc.constantFrom(8, 15, 16, 23, 31, 999)), { maxLength: 10 }),
  size: fc.integer({ min: 2, max: 5 }),
});

await testLesson("hash-table", awkward);

const hash = await lessonRunner("hash-table");

test("it reports the keys that a set has seen before", async () => {
  for (const input of fc.sample(awkward, { seed: 38, numRuns: 8 })) {
    const seen = new Set();
    const repeats = input.keys.filter((key) => seen.size === seen.add(key).size);
    expect((await hash(input)).run.last.result.numbers()).toEqual(repeats);
  }
});

test.each([
  ["table[slot] = key", "table[slot - 1] = key", "unbroken"],
  ["(i + 1) %", "(i + 2) %", "located"],
  ["2 * count >", "count >", "roomy"],
  ["for key in table:", "for key in table[1:]:", "contents"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await hash({}, [from, to]);
  expect(report.invariants.find((each) => each.id === id).firstFailure).toBeLessThan(report.steps.total);
});
