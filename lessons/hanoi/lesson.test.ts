import fc from "fast-check";
import { expect, test } from "vitest";
import { plain } from "../../src/locale/phrase.ts";
import { Quiz } from "../../src/run/quiz.ts";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { expectSound, lessonRunner, marksOf } from "../../tests/support/lessons.ts";
import { historyOf } from "./towers.ts";

await testLesson(
  "hanoi",
  fc
    .tuple(fc.nat(3), fc.nat(2), fc.nat(1))
    .map(([n, source, skip]) => ({ n, source, target: (source + 1 + skip) % 3 })),
);

const hanoi = await lessonRunner("hanoi");
const movesOf = (run) => historyOf(run.at({ step: run.steps })).moves;

test("three discs take the well-known seven moves", async () => {
  const { run } = await hanoi({ n: 3 });
  expect(
    movesOf(run)
      .map(({ disc, source, target }) => `${disc}:${source}${target}`)
      .join(" "),
  ).toBe("1:02 2:01 1:21 3:02 1:10 2:12 1:02");
});

test("the tallest tower is fully checked, and each move's disc is told by its trailing zeros", async () => {
  const { run, report } = await hanoi({ n: 10 });
  expectSound(report);
  expect([report.result, run.verdict]).toEqual(["1023", "accepted"]);
  expect(movesOf(run).filter(({ disc }, at) => 2 ** (disc - 1) !== ((at + 1) & -(at + 1)))).toEqual([]);
});

test("a tower that is already on its target is refused", async () => {
  await expect(hanoi({ source: 1, target: 1 })).rejects.toMatchObject({ field: "target" });
});

test.each([
  ["ready", "move_tower(pegs, n,", "move_tower(pegs, n - 1,"],
  ["ready", "spare, target, source)", "spare, target, spare)"],
  ["carried", "    move_disc(pegs, source, target)\n    after", "    after"],
  ["counted", "before + 1 + after", "before + after"],
])("%s catches %s becoming %s", async (id, from, to) => {
  const { run, report } = await hanoi({}, [from, to]);
  expect(report.invariants.find((each) => each.id === id).firstFailure).toBeGreaterThan(1);
  expect(run.verdict).toBe("wrong-answer");
});

test("a disc on a smaller one is named and marked", async () => {
  const { run, report, tell } = await hanoi({ n: 2 }, ["pop()", "pop(0)"]);
  const { step } = movesOf(run)[2];
  expect(report.invariants[0].firstFailure).toBe(step);
  expect(tell(step)).toBe("On peg 2, disc 2 lies on disc 1, which is not larger.");
  expect(marksOf(run.picture(step)).filter(({ fill }) => fill === "bad")).toHaveLength(2);
});

test("a legal solution that is not the shortest is not accepted", async () => {
  const detour = "move_disc(pegs, source, spare); move_disc(pegs, spare, target)\n    after";
  const { run, report } = await hanoi({ n: 1 }, ["move_disc(pegs, source, target)\n    after", detour]);
  expect(report.invariants.filter(({ firstFailure }) => firstFailure).map(({ id }) => id)).toEqual([
    "counted",
  ]);
  expect(run.verdict).toBe("wrong-answer");
});

test("a wrong move is told why", async () => {
  const { run } = await hanoi();
  const quiz = new Quiz(run);
  const reason = (move, given) => plain(quiz.mark(run.stepOfEvent(`move:${move}`), given).reason, "en");
  expect(reason(1, ["2"])).toMatch("pegs 2, 1, 2, 1.");
  expect(reason(2, 1)).toMatch("has just moved");
  expect(reason(2, 4)).toMatch("Disc 4 lies under disc 2");
  expect(reason(6, 3)).toMatch("nowhere to go");
});
