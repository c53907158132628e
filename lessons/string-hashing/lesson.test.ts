import fc from "fast-check";
import { expect, test } from "vitest";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { lessonRunner } from "../../tests/support/lessons.ts";
import lesson from "./lesson.ts";

const awkward = fc.string({ unit: fc.constantFrom("a", "a", "b", "z"), maxLength: 7 }).chain((text) => {
  const query = fc.integer({ min: 1, max: Math.max(1, text.length) }).chain((length) => {
    const start = fc.nat(Math.max(0, text.length - length));
    return fc.tuple(start, start, fc.constant(length));
  });
  return fc.record({
    text: fc.constant(text),
    queries: fc.array(query, { maxLength: text ? 3 : 0 }),
    base: fc.constantFrom(1, 2, 10, 999),
    mod: fc.constantFrom(2, 10, 97, 1_000_000_007),
  });
});

await testLesson("string-hashing", awkward);

const hash = await lessonRunner("string-hashing");

test("each hash is what reading its window alone gives", async () => {
  for (const input of fc.sample(awkward, { seed: 72, numRuns: 10 })) {
    const { text, queries, base, mod } = input;
    const read = (start, length) =>
      [...text.slice(start, start + length)].reduce(
        (value, letter) => (value * base + Number.parseInt(letter, 36) - 9) % mod,
        0,
      );
    const wanted = queries.map(([a, b, length]) => [read(a, length), read(b, length)]);
    expect((await hash(input)).run.last.result.rows()).toEqual(wanted);
  }
});

test("a collision is told as one", async () => {
  const { run, tell } = await hash();
  expect([1, 2, 3].map((at) => /collision/.test(tell(run.stepOfEvent(`query:${at}`))))).toEqual([
    false,
    false,
    true,
  ]);
});

test.each([
  [{ text: "abcDefghi" }, "text"],
  [{ queries: [[0, 7, 3]] }, "queries"],
  [{ queries: [[0, 1, 0]] }, "queries"],
])("%j is refused", (input, field) => {
  expect(lesson.refuse({ ...lesson.examples.larger, ...input })).toMatchObject({ field });
});

test.each([
  ['ord("a") + 1', 'ord("a")', "filled"],
  ["in range(n)", "in range(n - 1)", "ready"],
  ["- shifted", "+ shifted", "direct"],
  ["(first, second)", "(second, first)", "answered"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await hash({}, [from, to]);
  expect(report.invariants.find((invariant) => invariant.id === id).firstFailure).toBeLessThan(
    report.steps.total,
  );
});
