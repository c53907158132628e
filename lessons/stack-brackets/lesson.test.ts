import fc from "fast-check";
import { expect, test } from "vitest";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { lessonRunner } from "../../tests/support/lessons.ts";

const piece = fc.constantFrom("(", "[", "{", ")", "]", "}", "()", "[]", "{}", "([])");
const awkward = fc.record({ text: fc.array(piece, { maxLength: 5 }).map((pieces) => pieces.join("")) });
await testLesson("stack-brackets", awkward);

const check = await lessonRunner("stack-brackets");

/** By the grammar. If the text `mayGoOn`, closers may be missing from its end. */
function fits(text, mayGoOn) {
  if (text === "") return true;
  const closer = { "(": ")", "[": "]", "{": "}" }[text[0]];
  const closesAt = (each, at) =>
    each === closer && fits(text.slice(1, at), false) && fits(text.slice(at + 1), mayGoOn);
  return closer !== undefined && ([...text].some(closesAt) || (mayGoOn && fits(text.slice(1), true)));
}

test("it returns the length of the longest prefix that a balanced text can start with", async () => {
  for (const { text } of fc.sample(awkward, { seed: 27, numRuns: 10 })) {
    const longest = [...text].filter((_, at) => fits(text.slice(0, at + 1), true)).length;
    expect((await check({ text })).report.result, text).toBe(`${fits(text, false) ? -1 : longest}`);
  }
});

test.each(["(a)", "( )", "(\u{1f600})"])("%s is refused", async (text) => {
  await expect(check({ text })).rejects.toMatchObject({ field: "text", key: "input.premise" });
});

test.each([
  ["stack.pop()", "stack.pop(0)", "{[()]}", "waiting"],
  ["range(len(text))", "range(1, len(text))", "(())", "waiting"],
  ["return i", "pass", "())()", "allClosed"],
  ["stack[-1]", "stack[0]", "([])", "noFalseAlarm"],
])("changing %s to %s breaks, on %s, %s", async (from, to, text, id) => {
  const { report } = await check({ text }, [from, to]);
  expect(report.invariants.find((invariant) => invariant.id === id).firstFailure).toBeLessThan(
    report.steps.total,
  );
});
