import fc from "fast-check";
import { expect, test } from "vitest";
import { Quiz } from "../../src/run/quiz.ts";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { expectSound, lessonRunner } from "../../tests/support/lessons.ts";
import { leastEnds } from "./subsequences.ts";

const awkward = fc.array(fc.integer({ min: -2, max: 3 }), { maxLength: 7 });

await testLesson("lis", fc.record({ values: awkward }));

const lis = await lessonRunner("lis");

test("the invariant's least ends equal those of a search of all subsequences", () => {
  fc.assert(
    fc.property(awkward, (values) => {
      const ends = [];
      for (let set = 1; set < 2 ** values.length; set++) {
        const chosen = values.filter((_, at) => (set >> at) & 1);
        if (chosen.every((value, at) => at === 0 || chosen[at - 1] < value))
          ends[chosen.length - 1] = Math.min(ends[chosen.length - 1] ?? Infinity, chosen.at(-1));
      }
      expect(leastEnds(values)).toEqual(ends);
    }),
    { seed: 1961 },
  );
});

test.each([
  [[0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15], "[0, 2, 6, 9, 11, 15]", "[0, 1, 3, 7, 11, 15]"],
  [[5, 6, 7, 1, 2], "[5, 6, 7]", "[1, 2, 7]"],
  [[4, 4, 4], "[4]", "[4]"],
])("%j gives %s, with the tails %s", async (values, answer, tails) => {
  const { run, report } = await lis({ values });
  expectSound(report);
  expect([run.last.result.text, run.last.variable("tails").text]).toEqual([answer, tails]);
});

test("another item of the right length is a tie only if it is small enough", async () => {
  const { run } = await lis();
  const verdictOn = (index) => new Quiz(run).mark(run.stepOfEvent("take:3"), [`values[${index}]`]).verdict;
  expect([5, 4, 1, 2].map(verdictOn)).toEqual(["right", "tie", "wrong", "wrong"]);
});

test.each([
  ["tails[k] = values[i]", "pass", "leastTails"],
  ["length[i] = k + 1", "length[i] = len(tails)", "trueLengths"],
  ["reversed(range(n))", "range(n)", "canBeCompleted"],
  ["length[j] == need", "length[j] <= need", "canBeCompleted"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await lis({}, [from, to]);
  expect(report.invariants.find((invariant) => invariant.id === id).firstFailure).toBeLessThan(
    report.steps.total,
  );
});
