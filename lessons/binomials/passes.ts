import { type Now, onPassEnd, type Rows, upTo } from "gaam";

export type Input = { top: number; p: number; queries: Rows };

export const LARGEST_TOP = 16;

export const [factorialEnd, inverseEnd, queryEnd] = [
  onPassEnd("binomials", 1),
  onPassEnd("binomials", 2),
  onPassEnd("binomials", 3),
];

/** Pascal's triangle, by addition alone and with no modulus. */
export const TRIANGLE: number[][] = [];
for (const n of upTo(LARGEST_TOP + 1)) {
  const above = TRIANGLE[n - 1] ?? [];
  TRIANGLE.push(upTo(n + 1).map((k) => (n === 0 ? 1 : (above[k - 1] ?? 0) + (above[k] ?? 0))));
}

export const trueAnswers = ({ p, queries }: Input): number[] =>
  queries.map(([n = 0, k = 0]) => (TRIANGLE[n]?.[k] ?? 0) % p);

/** The entry that this pass has filled, and the one that it came from. */
export function entryOf(now: Now<Input>, table: "fact" | "inv_fact") {
  const [i, entries] = [now.number("i"), now.variable(table)];
  const [from, to] = table === "fact" ? [i - 1, i] : [i, i - 1];
  return { i, below: i - 1, p: now.input.p, old: entries.at(from).number, value: entries.at(to).number };
}

/** The last factorial, and its inverse. */
export function fermatOf(now: Now<Input>) {
  const { top, p } = now.input;
  const [fact, value] = [now.variable("fact").at(top).number, now.variable("inv_fact").at(top).number];
  return { top, p, exponent: p - 2, fact, value };
}

/** The query that this pass has answered. */
export function queryOf(now: Now<Input>) {
  const [at, { fact, inv_fact, answers }] = [
    now.stepsSoFar(queryEnd).length - 1,
    now.variables("fact", "inv_fact", "answers"),
  ];
  const [n = 0, k = 0] = now.input.queries[at] ?? [];
  return {
    n,
    k,
    rest: n - k,
    p: now.input.p,
    all: fact.at(n).number,
    chosen: inv_fact.at(k).number,
    others: inv_fact.at(n - k).number,
    answer: answers.at(at).number,
    whole: TRIANGLE[n]?.[k] ?? 0,
  };
}
