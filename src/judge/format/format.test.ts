import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { COMMON_FORMATS } from "./common.ts";
import { drawInput } from "./draw.ts";
import { parseFormat } from "./parse.ts";
import { shrunk } from "./shrink.ts";

/** Reads an input as a strict validator would, knowing nothing of formats. */
function reader(text) {
  const lines = text.split("\n");
  const must = (holds) => {
    if (!holds) throw new Error(`not valid:\n${text.slice(0, 300)}`);
  };
  const line = () => lines.shift();
  const numbers = (count, low = -1e18, high = 1e18) => {
    const words = line()
      .split(" ")
      .filter((word, at) => at > 0 || word);
    must(
      words.length === count &&
        words.every((word) => /^(0|-?[1-9]\d*)$/.test(word) && BigInt(word) >= low && BigInt(word) <= high),
    );
    return words.map(Number);
  };
  const rows = (count, read) => Array.from({ length: count }, read);
  return { must, line, numbers, rows, end: () => must(lines.length === 1 && lines[0] === "") };
}

function partsOf(n, edges) {
  const part = Array.from({ length: n + 1 }, (_, at) => at);
  for (const [u, v] of edges) {
    const [a, b] = [part[u], part[v]];
    for (const at of part.keys()) if (part[at] === a) part[at] = b;
  }
  return new Set(part).size - 1;
}

function isDag(edges) {
  const rest = edges.filter(([u]) => edges.some(([, v]) => v === u));
  return rest.length === 0 || (rest.length < edges.length && isDag(rest));
}

const graph = (words) => [
  `n=1..30 m=0..60\ngraph n m ${words.join(" ")} weights -5..n`,
  ({ numbers, rows, must }) => {
    const [n, m] = numbers(2, 0, 60);
    const edges = rows(m, () => numbers(3, -5, n));
    const keys = edges.map(([u, v]) => `${words.includes("directed") ? [u, v] : [u, v].sort()}`);
    must(n >= 1 && n <= 30 && edges.every(([u, v]) => u >= 1 && v >= 1));
    if (words.includes("simple")) must(new Set(keys).size === m && edges.every(([u, v]) => u !== v));
    if (words.includes("connected")) must(partsOf(n, edges) === 1);
    if (words.includes("acyclic"))
      must(words.includes("directed") ? isDag(edges) : partsOf(n, edges) === n - m);
  },
];

const WORDS = ["connected", "directed", "acyclic", "simple"];
const FORMATS = [
  ...Array.from({ length: 16 }, (_, bits) => graph(WORDS.filter((_, at) => (bits >> at) & 1))),
  [
    "t=1..10\nrepeat t:\n  n=1..2*10^5 q=1..n\n  row n of -10^9..10^9\n  repeat q:\n    either:\n      1 l=1..n l..n\n      2 1..n 0..100",
    ({ numbers, rows, must }) =>
      rows(numbers(1, 1, 10)[0], () => {
        const [n, q] = numbers(2, 1, 2e5);
        numbers(n, -1e9, 1e9);
        must(q <= n);
        for (const [kind, a, b] of rows(q, () => numbers(3)))
          must(a >= 1 && a <= n && (kind === 1 ? a <= b && b <= n : kind === 2 && b >= 0 && b <= 100));
      }),
  ],
  [
    "n=0..20\nrow n of 3..25 distinct sorted\npermutation n\nrow n+1 of 10^18-2..10^18",
    ({ numbers, must }) => {
      const [n] = numbers(1, 0, 20);
      must(numbers(n, 3, 25).every((x, at, row) => at === 0 || row[at - 1] < x));
      must(new Set(numbers(n, 1, n)).size === n);
      numbers(n + 1, 10n ** 18n - 2n);
    },
  ],
  [
    'n=2..9 m=min(n,4)..2*n\ngrid n m of .#\nword n of a-c\n"ask" k=1..3 row k of 1..m',
    ({ numbers, rows, line, must }) => {
      const [n, m] = numbers(2, 2, 18);
      must(n <= 9 && m >= Math.min(n, 4) && m <= 2 * n);
      rows(n, () => must(RegExp(`^[.#]{${m}}$`).test(line())));
      must(RegExp(`^[abc]{${n}}$`).test(line()));
      const [word, k, ...row] = line().split(" ");
      must(word === "ask" && row.length === Number(k) && row.every((x) => x >= 1 && x <= m));
    },
  ],
  [
    "n=1..40\ntree n\nrepeat n-1: 1..n",
    ({ numbers, rows, must }) => {
      const [n] = numbers(1, 1, 40);
      must(
        partsOf(
          n,
          rows(n - 1, () => numbers(2, 1, n)),
        ) === 1,
      );
      rows(n - 1, () => numbers(1, 1, n));
    },
  ],
];

describe.each(FORMATS)("%j", (text, validate) => {
  const format = parseFormat(text);
  const check = (input) => {
    const read = reader(input);
    validate(read);
    read.end();
  };

  test("every input that is drawn is valid", () => {
    fc.assert(
      fc.property(fc.nat(), fc.nat(40), (seed, size) => check(drawInput(format, seed, size).text)),
      { seed: 1 },
    );
  });

  test("every input that is tried while one is made small is valid", async () => {
    let tried = 0;
    await fc.assert(
      fc.asyncProperty(fc.nat(), fc.func(fc.boolean()), async (seed, fails) => {
        const until = tried + 60;
        const attempt = async (input) => {
          check(input);
          tried++;
          return fails(input);
        };
        check((await shrunk(format, drawInput(format, seed, 10), attempt, () => tried >= until)).text);
      }),
      { seed: 2, numRuns: 8 },
    );
    expect(tried).toBeGreaterThan(50);
  });
});

test("shrinking takes items out of the middle, and lowers numbers that must stay equal", async () => {
  const format = parseFormat("n=30..90\nrepeat n-28:\n  1..10^9");
  const hasPair = async (input) => {
    const large = input.split("\n").filter((x) => x >= 1000);
    return new Set(large).size < large.length;
  };
  let seed = 0;
  while (!(await hasPair(drawInput(format, seed, 60).text))) seed++;
  expect((await shrunk(format, drawInput(format, seed, 60), hasPair, () => false)).text).toBe(
    "30\n1000\n1000\n",
  );
});

test("a format means the same however it is typed", () => {
  const drawn = (text) => drawInput(parseFormat(text), 7, 9).text;
  expect(drawn("\ufeff# note\r\n n = ۱ .. 2 × 1e5 \r\n\r\n repeat n :\r\n\t−5…n - 1\u200f\r\n")).toBe(
    drawn("n=1..2*10^5\nrepeat n:\n  -5..n-1"),
  );
});

test.each([...Object.values(COMMON_FORMATS), "repeat 50:\n  n=1..9 m=0..99\n  graph n m connected simple"])(
  "%j can be met",
  (text) => {
    expect(drawInput(parseFormat(text), 1, 1000).text).not.toBe("");
  },
);

test.each([
  ["n=1..5\nrow n 1..9", /^Line 2 .*expected of, but found 1..9/],
  ["n=1..5\nrow m of 1..9", /^Line 2 .*m has no value/],
  ["repeat 2:\n  k=1..5\nk", /^Line 3 .*k has no value/],
  ["1..", /^Line 1 .*expected a number/],
  ["10^10^10", /^Line 1 .*expected a number/],
  ["repeat 3:\n1", /^Line 1 .*indented lines/],
  ["1\n  2", /^Line 2 .*indented as/],
  ["tree 5 simple", /^Line 1 .*end of the line/],
  ["word 5 of", /^Line 1 .*letters/],
  ["\n# nothing", /empty/],
  ["1\nrow 5 of 1..3 distinct", /^Line 2 .*cannot be met.*5 distinct/],
  ["n=1..5\nn+1..n", /^Line 2 .*cannot be met/],
  ["graph 4 7 simple", /^Line 1 .*4 vertices and 7 edges/],
  ["row 10^9 of 1", /^Line 1 .*1,000,000 items/],
  ["n=0\n1/n", /^Line 2 .*divides by zero/],
])("%j is refused by its line", (text, reason) => {
  expect(() => drawInput(parseFormat(text), 1, 3)).toThrow(reason);
});
