import fc from "fast-check";
import { expect, test } from "vitest";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { lessonRunner } from "../../tests/support/lessons.ts";

const awkward = fc.integer({ min: 1, max: 4 }).chain((n) => {
  const pair = fc.shuffledSubarray([..."ABCD".slice(0, Math.max(2, n))], { minLength: 2, maxLength: 2 });
  return fc
    .array(pair, { maxLength: n > 1 ? 7 : 0 })
    .map((pairs) => ({ n, questions: pairs.map((each) => each.join("")).join(" ") }));
});

await testLesson("sorting-bound", awkward);

const play = await lessonRunner("sorting-bound");

test("as many orders are left as a game on every way of giving the items ranks leaves", async () => {
  for (const input of fc.sample(awkward, { seed: 36, numRuns: 8 })) {
    const { n, questions } = input;
    let ranks = Array.from({ length: n ** n }, (_, code) =>
      Array.from({ length: n }, (_, at) => Math.floor(code / n ** at) % n),
    ).filter((each) => new Set(each).size === n);
    for (const question of questions.match(/\w\w/g) ?? []) {
      const [x, y] = [...question].map((item) => "ABCD".indexOf(item));
      const isYes = 2 * ranks.filter((each) => each[x] < each[y]).length >= ranks.length;
      ranks = ranks.filter((each) => each[x] < each[y] === isYes);
    }
    expect((await play(input)).run.last.result.at(1).number).toBe(ranks.length);
  }
});

test("pressing a pair adds it to the questions", async () => {
  const { targets } = (await play({ n: 3, questions: "AB" })).run.picture(1);
  expect(targets.map(({ action }) => action.input.questions)).toEqual(["AB AB", "AB AC", "AB BC"]);
});

test.each([
  ["orders = no", "orders = yes", "possible"],
  ["len(yes) >= len(no)", "len(yes) > 0", "half"],
  ["len(yes) >= len(no)", "len(yes) > len(no)", "tie"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await play({}, [from, to]);
  expect(report.invariants.find((invariant) => invariant.id === id).firstFailure).toBeLessThan(
    report.steps.total,
  );
});
