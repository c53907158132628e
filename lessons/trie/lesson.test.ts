import fc from "fast-check";
import { expect, test } from "vitest";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { lessonRunner } from "../../tests/support/lessons.ts";

const word = fc.string({ unit: fc.constantFrom("a", "a", "b", "z"), minLength: 1, maxLength: 3 });
const list = (maxLength) => fc.array(word, { maxLength }).map((words) => words.join(" "));
const awkward = fc.tuple(list(6), list(4)).map(([words, queries]) => ({ words, queries }));

await testLesson("trie", awkward);

const solve = await lessonRunner("trie");

test("it agrees with a search of the text", async () => {
  for (const input of fc.sample(awkward, { seed: 74, numRuns: 10 })) {
    const count = (pattern) => input.words.match(new RegExp(pattern, "g"))?.length ?? 0;
    const pairs = (input.queries.match(/\w+/g) ?? []).map(
      (q) => `(${count(`\\b${q}`)}, ${count(`\\b${q}\\b`)})`,
    );
    expect((await solve(input)).report.result).toBe(`[${pairs.join(", ")}]`);
  }
});

test.each(["Tea", "چای", "a1", "abcdefgh", "a b c d e f g h i"])(
  "the words %s are refused",
  async (words) => {
    await expect(solve({ words })).rejects.toThrow();
  },
);

test.each([
  ["if child[node][c] == 0:", "if True:", "spelled"],
  ["ending[node] += 1", "ending[node] = 1", "counted"],
  ["return 0, 0", "return 1, 0", "answered"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await solve({}, [from, to]);
  expect(report.invariants.find((each) => each.id === id).firstFailure).toBeLessThan(report.steps.total);
});
