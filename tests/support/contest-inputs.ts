// An input of full size for each problem in `tests/solutions/`.
import { seeded } from "../../src/random.ts";

const N = 200_000;

const MAKERS = {
  area: (r) => [N / 2, ...times(N / 2, () => `${r(-1e4, 1e4)} ${r(-1e4, 1e4)}`)],
  binomials: (r) => [N / 2, ...times(N / 2, () => `${r(5e5, 1e6)} ${r(0, 5e5)}`)],
  coins: (r) => ["10 1000000", row(10, () => r(1, 1000))],
  digits: (r) => [200, ...times(200, () => `${r(1, 1e9)}${r(1e8, 1e9 - 1)}`)],
  divisors: (r) => [N / 2, ...times(N / 2, () => r(1, 1e6))],
  edits: (r) => times(2, () => times(2000, () => "ACGT"[r(0, 3)]).join("")),
  inversions: numbers,
  lis: numbers,
  machines: numbers,
  medians: numbers,
  minima: (r) => [`${N} ${N}`, numbers(r)[1], ...times(N, () => `${r(1, 2)} ${r(1, N)} ${r(1, N)}`)],
  money: (r) => [100, row(100, () => r(1, 1000))],
  order: graph,
  periods: () => ["abaab".repeat(N)],
  roads: graph,
  rooms: (r) => ["1000 1000", ...times(1000, () => times(1000, () => "..#"[r(0, 2)]).join(""))],
  routes: graph,
  subordinates: (r) => [N, row(N - 1, (at) => Math.max(1, at + 1 - Number(r(0, 99) === 0)))],
  sums: numbers,
  xors: numbers,
};

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const row = (count, make) => times(count, make).join(" ");

function numbers(r) {
  return [N, row(N, () => r(1, 1e9))];
}

function graph(r) {
  return [`${N / 2} ${N}`, ...times(N, () => `${r(1, N / 2)} ${r(1, N / 2)} ${r(1, 1e9)}`)].with(1, "1 2 5");
}

export const PROBLEMS = Object.keys(MAKERS);

export function inputFor(problem) {
  const random = seeded(1);
  return `${MAKERS[problem]((low, high) => low + (random() % (high - low + 1))).join("\n")}\n`;
}
