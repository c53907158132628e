import { readFileSync } from "node:fs";
import fc from "fast-check";
import { record } from "gaam";
import { expect, test } from "vitest";
import { stepReport } from "../../src/run/report.ts";
import { verdictAt } from "../../src/run/verdicts.ts";
import { testLesson } from "../../tests/support/lesson-suite.ts";
import { expectSound, lessonRunner, marksOf } from "../../tests/support/lessons.ts";
import { sliceOf } from "../../tests/support/sweep.ts";
import counts from "./counts.json";
import { cellsOn, diagonalOf, samplePlacement } from "./diagonals.ts";
import { countByFormula } from "./formula.ts";

await testLesson("bishops", fc.record({ n: fc.integer({ min: 1, max: 4 }), k: fc.nat(8) }));

const bishops = await lessonRunner("bishops");

const attack = (a, b) => Math.abs(a.row - b.row) === Math.abs(a.col - b.col);

function bruteForce(cells, k) {
  if (k === 0) return 1;
  return cells.reduce(
    (sum, cell, at) =>
      sum +
      bruteForce(
        cells.slice(at + 1).filter((other) => !attack(cell, other)),
        k - 1,
      ),
    0,
  );
}

test.each(["python", "cpp"])(
  "in %s, counts for n up to 12, and where doubles and 64 bits give out, are the published ones",
  async (language) => {
    const bishops = await lessonRunner("bishops", language);
    const small = Object.entries(counts.byBoardSizeThenCount).flatMap(([n, row]) =>
      row.map((count, k) => [Number(n), k, count]),
    );
    const large = Object.entries(counts.large).map(([key, count]) => [...key.split(",").map(Number), count]);
    for (const [n, k, count] of [...sliceOf(small, 5), ...large, [3, 6, "0"], [20, 400, "0"]]) {
      const { report } = await bishops({ n, k });
      expect([n, k, report.result]).toEqual([n, k, count]);
      expect(`${countByFormula(n, k)}`).toBe(count);
      expectSound(report);
    }
  },
);

test("each entry of the table equals a search of its diagonals", async () => {
  const { run } = await bishops({ n: 5, k: 4 });
  const cells = (i) => (i > 0 ? [...cellsOn(5, i), ...cells(i - 2)] : []);
  const table = Array.from({ length: 10 }, (_, i) => [0, 1, 2, 3, 4].map((j) => bruteForce(cells(i), j)));
  expect(JSON.parse(run.last.variable("D").text)).toEqual(table);
});

test("the diagonals are numbered as in the article", () => {
  const rows = [0, 1, 2, 3, 4].map((row) =>
    [0, 1, 2, 3, 4].map((col) => diagonalOf(5, { row, col })).join(""),
  );
  expect(rows).toEqual(["12569", "25698", "56987", "69874", "98743"]);
});

test("the bishops drawn are at peace, and block one cell each, whenever there is room for them", () => {
  for (let n = 2; n <= 6; n++) {
    for (let i = 2; i < 2 * n; i++) {
      const earlier = Array.from({ length: i }, (_, at) => at).flatMap((at) =>
        (i - at) % 2 ? [] : cellsOn(n, at),
      );
      for (let count = 0; count <= n; count++) {
        const placed = samplePlacement(n, i, count);
        expect(placed !== undefined).toBe(bruteForce(earlier, count) > 0);
        if (!placed) continue;
        expect(bruteForce(placed, count)).toBe(1);
        expect(cellsOn(n, i).filter((cell) => placed.some((bishop) => attack(bishop, cell)))).toHaveLength(
          count,
        );
      }
    }
  }
});

test("an entry shows the two cells that it read, and the last sum goes term by term", async () => {
  const { run, report, tell } = await bishops();
  expect(report.events).toEqual({ cell: 32, term: 5, done: 1 });
  const step = run.events.get("cell")[21];
  expect(stepReport(run.trace, step, "en")).toMatchObject({
    reads: ["D[5][2]", "D[5][1]"],
    writes: ["D[7][2]"],
  });
  expect(
    marksOf(run.picture(step)).filter((mark) => mark.shape === "path" && mark.fill === "readInk"),
  ).toHaveLength(2);
  expect(tell(run.events.get("term")[2])).toBe("2 on black and 2 on white: 46 × 38 = 1,748 ways.");
});

test("checks that are too slow are skipped, and the verdict says so", async () => {
  const { run, report } = await bishops({ n: 20, k: 20 });
  expect(report.invariants[0].checked).toBeGreaterThan(0);
  expect(run.verdicts.map((verdict) => verdictAt(run, verdict, report.steps.total).state)).toEqual([
    "partial",
    "partial",
    "partial",
  ]);
  expect(run.verdict).toBe("accepted");
});

test.each([
  ["length - (j - 1)", "length - j", 0, "D[2][1] is 1, but counting on the board gives 2."],
  [
    "range(K + 1):\n        ans",
    "range(K):\n        ans",
    1,
    "The result is 2720, but counting on the board gives 2,728.",
  ],
  ["ans +=", "ans =", 2, "ans is 416, but the board has 420 placements with at most 1 on black."],
  ["ans = 0", "ans = 1", 2, "ans starts at 1, although nothing has been counted yet."],
])("changing %s to %s is caught", async (from, to, invariant, sentence) => {
  const { report, tell } = await bishops({}, [from, to]);
  expect(tell(report.invariants[invariant].firstFailure)).toBe(sentence);
});

test("the C++ listing is exact up to its bound and refuses what is past it, where `int` stops at (10, 8)", async () => {
  const source = readFileSync(new URL("listing.cpp", import.meta.url), "utf8");
  const python = readFileSync(new URL("listing.py", import.meta.url), "utf8");
  for (const k of [24, 27, 30, 48]) {
    const call = `bishop_placements(25, ${k})`;
    expect((await record({ language: "cpp", source, call })).result).toBe(
      (await record({ source: python, call })).result,
    );
  }
  expect((await record({ language: "cpp", source, call: "bishop_placements(26, 28)" })).error.kind).toBe(
    "assertion",
  );
  const narrow = (await (await lessonRunner("bishops", "cpp"))({ n: 10, k: 8 }, ["__int128_t", "int"]))
    .report;
  expect(narrow.error).toMatchObject({
    kind: "overflow",
    line: 33,
    message: expect.stringContaining("846946736 + 1515700624"),
  });
  expect(narrow.invariants[0]).toMatchObject({ id: "directCount", firstFailure: null });
});
