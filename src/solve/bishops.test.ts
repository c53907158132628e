import fc from "fast-check";
import { bishopCounts, bishopPlacements, randomBishops } from "gaam";
import { expect, test } from "vitest";
import known from "../../lessons/bishops/counts.json";
import { lessonRunner } from "../../tests/support/lessons.ts";
import { convolve, convolveByTerms } from "./convolve.ts";

/** By n, k and perhaps a modulus. */
const BEYOND_THE_LESSON = {
  "30,5": "3127859642656",
  "50,50": "1143539201488059494777679609646889273507530413919552310619338253649028438413653212921856",
  "500,400,998244353": "655097175",
  "500,400,1000000007": "168143073",
};

const isPeaceful = (cells) =>
  [1, -1].every((sign) => new Set(cells.map(([r, c]) => r + sign * c)).size === cells.length);

function* everyPlacement(n, placed = [], from = 0) {
  yield placed;
  for (let at = from; at < n * n; at++) {
    const [r, c] = [Math.floor(at / n), at % n];
    if (placed.every(([y, x]) => Math.abs(y - r) !== Math.abs(x - c)))
      yield* everyPlacement(n, [...placed, [r, c]], at + 1);
  }
}

test.each([1, 2, 3, 4, 5, 6])("the counts for n = %i equal an exhaustive search", (n) => {
  const counts = Array(2 * n).fill(0n);
  for (const { length } of everyPlacement(n)) counts[length]++;
  expect(bishopCounts(n)).toEqual(counts);
  expect([...counts, 0n].map((_, k) => bishopPlacements(n, k))).toEqual([...counts, 0n]);
});

test("counts equal the published ones", () => {
  for (const [n, counts] of Object.entries(known.byBoardSizeThenCount))
    expect(bishopCounts(Number(n)).map(String)).toEqual(counts);
  for (const [key, count] of Object.entries({ ...known.large, ...BEYOND_THE_LESSON })) {
    const [n, k, mod] = key.split(",").map(Number);
    expect([bishopPlacements(n, k, { mod }), bishopCounts(n, { mod })[k]].map(String)).toEqual([
      count,
      count,
    ]);
  }
  // OEIS A002465: n bishops on an n × n board.
  const sequence = [
    1, 4, 26, 260, 3368, 53744, 1022320, 22522960, 565532992, 15915225216, 496911749920, 17029582652416,
  ];
  expect(sequence.map((_, at) => bishopPlacements(at + 1, at + 1))).toEqual(sequence.map(BigInt));
});

test("the largest board has the counts that closed forms give", () => {
  const [n, mod] = [2000n, 2n ** 64n - 59n];
  expect(bishopPlacements(n, 2)).toBe((n * (n - 1n) * (3n * n * n - n + 2n)) / 6n);
  expect(bishopPlacements(n, 2n * n - 2n, { mod })).toBe(2n ** n % mod);
  expect(bishopPlacements(3, 0, { mod: 1 })).toBe(0n);
});

test("it agrees with the lesson's listing", async () => {
  const bishops = await lessonRunner("bishops");
  for (const [n, k] of [
    [8, 6],
    [13, 20],
    [20, 19],
  ])
    expect((await bishops({ n, k })).report.result).toBe(`${bishopPlacements(n, k)}`);
});

test("both ways of multiplying polynomials agree", () => {
  const polynomial = fc.array(fc.bigInt(0n, 2n ** 70n), { minLength: 1, maxLength: 40 });
  fc.assert(
    fc.property(polynomial, polynomial, (a, b) => {
      expect(convolve(a, b)).toEqual(convolveByTerms(a, b));
    }),
    { seed: 7 },
  );
});

test.each([
  [4, 3],
  [3, 3],
  [4, 6],
])("samples of n = %i, k = %i are uniform", (n, k) => {
  const all = [...everyPlacement(n)].filter(({ length }) => length === k);
  const seen = new Map(all.map((cells) => [`${cells}`, 0]));
  const each = 60;
  for (let seed = 0; seed < each * all.length; seed++) {
    const key = `${randomBishops(n, k, seed)}`;
    seen.set(key, seen.get(key) + 1);
  }
  expect(seen.size).toBe(all.length);
  // Pearson's statistic, within 3.5 standard deviations of its mean.
  const statistic = [...seen.values()].reduce((sum, count) => sum + (count - each) ** 2 / each, 0);
  expect(Math.abs(statistic - (all.length - 1))).toBeLessThan(3.5 * Math.sqrt(2 * (all.length - 1)));
});

test.each([
  [1, 1],
  [5, 0],
  [301, 600],
  [300, 250],
])("a sample of n = %i, k = %i is a placement", (n, k) => {
  const cells = randomBishops(n, k, 1);
  expect([cells.length, isPeaceful(cells), cells.flat().every((at) => at >= 0 && at < n)]).toEqual([
    k,
    true,
    true,
  ]);
});

test.each([
  [() => bishopPlacements(2001, 1), "n must be a whole number from 1 to 2,000, not 2001."],
  [() => bishopPlacements(8, -1), "k must be a whole number from 0 to 4,000,000, not -1."],
  [() => bishopCounts(2.5), "from 1 to 2,000, not 2.5."],
  [() => bishopCounts(Number.NaN), "not NaN."],
  [
    () => bishopCounts(2000, { mod: 0 }),
    "mod must be a whole number from 1 to 18,446,744,073,709,551,616, not 0.",
  ],
  [() => bishopCounts(2, { mod: 1e18 }), "as a bigint"],
  [() => randomBishops(3, 5, 1), "k must be from 0 to 4"],
  [() => randomBishops(3, 1, -1), "seed must be"],
])("refusal %#", (call, message) => {
  expect(call).toThrow(RangeError);
  expect(call).toThrow(message);
});
