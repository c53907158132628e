import fc from "fast-check";
import { expect, test } from "vitest";
import { plain } from "../../src/locale/phrase.ts";
import { Quiz } from "../../src/run/quiz.ts";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { expectSound, lessonRunner, marksOf } from "../../tests/support/lessons.ts";
import { sliceOf } from "../../tests/support/sweep.ts";
import { colourTiles } from "./colours.ts";

await testLesson(
  "tromino",
  fc.nat(3).chain((k) => fc.record({ k: fc.constant(k), row: fc.nat(2 ** k - 1), col: fc.nat(2 ** k - 1) })),
);

const tromino = await lessonRunner("tromino");
const boardOf = (run) =>
  run.last
    .variable("board")
    .items()
    .map((row) => row.items().map((cell) => cell.number));

function expectTiling(board, row, col) {
  const cells = new Map();
  board.forEach((line, r) => {
    for (const [c, tile] of line.entries()) cells.set(tile, [...(cells.get(tile) ?? []), [r, c]]);
  });
  expect(cells.get(0)).toEqual([[row, col]]);
  expect(cells.size - 1).toBe((board.length ** 2 - 1) / 3);
  const isL = (three = []) =>
    three.length === 3 &&
    [0, 1].every((axis) => {
      const values = three.map((cell) => cell[axis]);
      return Math.max(...values) - Math.min(...values) === 1;
    });
  expect(
    Array.from({ length: cells.size - 1 }, (_, at) => at + 1).filter((tile) => !isL(cells.get(tile))),
  ).toEqual([]);
  const colours = colourTiles(board);
  const clashes = (a, b) => a > 0 && b > 0 && a !== b && colours.get(a) === colours.get(b);
  expect(
    board.some((line, r) =>
      line.some((tile, c) => clashes(tile, line[c + 1]) || clashes(tile, board[r + 1]?.[c])),
    ),
  ).toBe(false);
}

test("the default run numbers its tiles in the order of the proof", async () => {
  const { run, report } = await tromino();
  expect(boardOf(run)).toEqual([
    [3, 3, 4, 4, 8, 8, 9, 9],
    [3, 2, 2, 4, 8, 7, 7, 9],
    [5, 2, 6, 6, 10, 0, 7, 11],
    [5, 5, 6, 1, 10, 10, 11, 11],
    [13, 13, 14, 1, 1, 18, 19, 19],
    [13, 12, 14, 14, 18, 18, 17, 19],
    [15, 12, 12, 16, 20, 17, 17, 21],
    [15, 15, 16, 16, 20, 20, 21, 21],
  ]);
  expect(report).toMatchObject({
    result: "21",
    events: { centre: 21, done: 1 },
    calls: { tromino_tiling: 1, tile: 85, place: 21 },
  });
  expect(report.invariants[0]).toEqual({ id: "oneFilled", checked: 85, skipped: 0, firstFailure: null });
});

test("the inputs with k up to 4 are tiled, in colours that differ from their neighbours'", async () => {
  const inputs = [0, 1, 2, 3, 4].flatMap((k) =>
    Array.from({ length: 4 ** k }, (_, cell) => ({ k, row: cell >> k, col: cell % 2 ** k })),
  );
  expect(inputs).toHaveLength(341);
  for (const { k, row, col } of [...inputs.slice(0, 21), ...sliceOf(inputs.slice(21), 11)]) {
    const { run, report } = await tromino({ k, row, col });
    expectSound(report);
    expect(report.result).toBe(`${(4 ** k - 1) / 3}`);
    expectTiling(boardOf(run), row, col);
  }
});

test("the largest board is tiled and fully checked", async () => {
  const { run, report } = await tromino({ k: 7, row: 100, col: 37 });
  expectSound(report);
  expect(report.steps.total).toBeGreaterThan(100_000);
  expectTiling(boardOf(run), 100, 37);
  expect(run.verdict).toBe("accepted");
  const { spots, step } = new Quiz(run).after(1);
  expect(spots).toHaveLength(64);
  expect(run.questionAt(step).spots).toEqual(["(63, 63)", "(63, 64)", "(64, 64)"]);
});

test("a tile laid in the wrong quarter is caught at the first call that it spoils", async () => {
  // The first 2 × 2 square has its filled cell at (1, 1), which `>` takes for the upper half.
  const { run, report, tell } = await tromino({}, ["mr >= r", "mr > r"]);
  expect(report.result).toBe("21");
  const [oneFilled, lShaped] = report.invariants.map((invariant) => invariant.firstFailure);
  expect(lShaped).toBe(run.events.get("centre")[2] + 1);
  expect(tell(lShaped)).toBe("Tile 3 lies on a cell that was already filled.");
  expect(tell(oneFilled)).toBe("The 1 × 1 square at (0, 1) has 0 filled cells instead of one.");
  expect(marksOf(run.picture(lShaped)).filter((mark) => mark.stroke === "bad")).toHaveLength(1);
});

test.each([
  ["filled[taken] = (mr, mc)", "pass", "oneFilled"],
  ["[(r-1, c-1), (r-1, c), (r, c-1), (r, c)]", "corners[:]", "lShaped"],
  ["zip(corners, filled)", "zip(corners[:3], filled)", "covered"],
  ["laid = 1", "laid = 2", "covered"],
])("changing %s to %s breaks %s", async (from, to, id) => {
  const { report } = await tromino({}, [from, to]);
  expect(report.invariants.find((invariant) => invariant.id === id).firstFailure).toBeLessThan(
    report.steps.total,
  );
});

test("a listing with no `tile` is not called sound", async () => {
  const { report } = await tromino({}, ["tile(board, size, 0, 0, row, col, 0)", "21"]);
  expect(report.invariants.map(({ checked }) => checked)).toEqual([0, 0, 0, 1]);
  expect(report.invariants[3].firstFailure).toBe(report.steps.total);
});

test.each([
  ["return tiles", "return tiles + 1", "The result is 22, but the board has 21 tiles."],
  ["cells, count + 1)", "cells, 1)", "The number 1 is on 63 cells, and a tile has three."],
])("changing %s to %s is caught at the end", async (from, to, sentence) => {
  const { report, tell } = await tromino({}, [from, to]);
  expect(tell(report.steps.total)).toBe(sentence);
});

test("once an invariant has broken, no sentence claims success", async () => {
  const { report, tell } = await tromino({}, ["zip(corners, filled)", "zip(corners[:3], filled)"]);
  expect(tell(report.steps.total)).toBe("tromino_tiling returns 13.");
});

test.each([
  ["return tiles", "return tiles + 1"],
  ["cells, count + 1)", "cells, 1)"],
  ["zip(corners, filled)", "zip(corners[:3], filled)"],
  ["row, col, 0)", "col, row, 0)"],
])("the board is not accepted after changing %s to %s", async (from, to) => {
  expect((await tromino({}, [from, to])).run.verdict).toBe("wrong-answer");
});

test("a wrong tile is told what is wrong with it", async () => {
  const quiz = new Quiz((await tromino()).run);
  const { step } = quiz.after(1);
  const reason = (...cells) => plain(quiz.mark(step, cells).reason, "en");
  expect(quiz.stepsBetween(1, Number.POSITIVE_INFINITY)).toHaveLength(6);
  expect(quiz.mark(step, ["(4, 4)", "(3, 3)", "(4, 3)"]).verdict).toBe("right");
  expect(reason("(2, 5)", "(2, 4)", "(3, 4)")).toMatch("(2, 5) is already filled");
  expect(reason("(3, 2)", "(3, 3)", "(3, 4)")).toMatch("not an L");
  expect(reason("(3, 3)", "(3, 4)", "(4, 4)")).toMatch("top right quarter would have 2 filled cells");
  expect(reason("(7, 0)", "(7, 1)", "(6, 0)")).toMatch("bottom left quarter would have 3 filled cells");
});
