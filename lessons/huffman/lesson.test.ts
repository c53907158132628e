import fc from "fast-check";
import { expect, test } from "vitest";
import { Quiz } from "../../src/run/quiz.ts";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { lessonRunner } from "../../tests/support/lessons.ts";

await testLesson("huffman", fc.record({ values: fc.array(fc.nat(4), { minLength: 1, maxLength: 7 }) }));

const huffman = await lessonRunner("huffman");

test("the article's examples have the codes and the costs that it gives", async () => {
  expect((await huffman({ values: [5, 2, 1, 1] })).report.result).toBe("['1', '00', '010', '011']");
  const { run, tell } = await huffman();
  expect(tell(run.steps)).toMatch(/takes 87 bits.* take 108\.$/);
});

test("the other way to break a tie is acknowledged, and its code is accepted", async () => {
  const values = [1, 1, 2, 2];
  const { run } = await huffman({ values });
  expect(new Quiz(run).mark(run.stepOfEvent("pick:2"), ["ab", "c"]).verdict).toBe("tie");
  const returning = async (codes) =>
    (await huffman({ values }, ["return codes", `return ${JSON.stringify(codes)}`])).run.verdict ===
    "accepted";
  expect(await returning(["000", "001", "01", "1"])).toBe(true);
  expect(await returning(["000", "100", "10", "1"])).toBe(false);
  expect(await returning(["1", "01", "001", "000"])).toBe(false);
});

test.each([
  ["left_weight + right_weight", "right_weight", "weighed"],
  ["right = heappop(forest)", "right = forest.pop()", "lightest"],
  ["right = heappop(forest)", "right = forest.pop()", "extendable"],
  ['path + "1"', 'path + "0"', "prefixFree"],
  ["len(forest) > 1", "len(forest) > 2", "prefixFree"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await huffman({}, [from, to]);
  expect(report.invariants.find((invariant) => invariant.id === id).firstFailure).toBeLessThan(
    report.steps.total,
  );
});
