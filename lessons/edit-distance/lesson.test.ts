import fc from "fast-check";
import { expect, test } from "vitest";
import { Quiz } from "../../src/run/quiz.ts";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { expectSound, lessonRunner } from "../../tests/support/lessons.ts";
import { isShortest } from "./alignments.ts";

const letters = fc.string({ unit: fc.constantFrom("a", "b", "A"), maxLength: 4 });
await testLesson("edit-distance", fc.record({ a: letters, b: letters }));

const editDistance = await lessonRunner("edit-distance");

test.each([
  ["spark", "party", "(3, 'DKKKRI')"],
  ["kitten", "sitting", "(3, 'RKKKRKI')"],
  ["", "", "(0, '')"],
  ["abcdefghijkl", "mnopqrstuvwx", "(12, 'RRRRRRRRRRRR')"],
])("from %j to %j gives %s, checked in full", async (a, b, result) => {
  const { report } = await editDistance({ a, b });
  expectSound(report);
  expect(report.result).toBe(result);
});

test("each of several cheapest alignments is accepted, and nothing else", async () => {
  const input = { a: "form", b: "from" };
  const scripts = (length) =>
    length ? scripts(length - 1).flatMap((s) => [..."DIKR"].map((e) => s + e)) : [""];
  const accepted = [3, 4, 5, 6].flatMap(scripts).filter((edits) => isShortest(input, edits));
  expect(accepted).toEqual(["KRRK", "KDKIK", "KIKDK"]);
  const { run } = await editDistance(input);
  const quiz = new Quiz(run);
  expect(quiz.mark(run.stepOfEvent("edit:2"), ["(2, 2)"]).verdict).toBe("tie");
  expect(quiz.mark(run.stepOfEvent("edit:1"), ["(3, 4)"]).verdict).toBe("wrong");
});

test.each([
  ["= i + j", "= 0", 0, 'dist[0][1] is 0, but the distance from "" to "p" is 1.'],
  [
    "j in range(len(b) + 1)",
    "j in range(len(b))",
    1,
    'dist[0][5] is 0, but the distance from "" to "party" is 5.',
  ],
  [
    "== dist[i - 1][j] + 1",
    "== dist[i - 1][j]",
    2,
    "An alignment that ends this way costs at least 4, but the distance is 3.",
  ],
  ["a[i] == b[j]", "a[i] != b[j]", 2, 'The edits "KI" do not lead from dist[4][3] to the ends of the words.'],
  [
    "i > 0 or j > 0",
    "i > 0 and j > 0",
    3,
    '"KKKRI" does not turn the first word into the second in 3 edits.',
  ],
])("changing %s to %s is caught", async (from, to, invariant, sentence) => {
  const { report, tell } = await editDistance({}, [from, to]);
  expect(tell(report.invariants[invariant].firstFailure)).toBe(sentence);
});
