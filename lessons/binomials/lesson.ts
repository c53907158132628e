import {
  closing,
  defineLesson,
  integer,
  type Now,
  onCall,
  onWrite,
  rowList,
  rowsOf,
  same,
  say,
  upTo,
} from "gaam";
import { answered, factorials, inverses } from "./invariants.ts";
import {
  entryOf,
  factorialEnd,
  fermatOf,
  type Input,
  inverseEnd,
  LARGEST_TOP,
  queryEnd,
  queryOf,
  trueAnswers,
} from "./passes.ts";
import { picture } from "./picture.ts";
import { askEntries, askFactorial, askFermat, askInverse } from "./questions.ts";

function refuse({ top, p, queries }: Input) {
  const factor = upTo(Math.floor(Math.sqrt(p)) + 1, 2).find((divisor) => p % divisor === 0);
  if (factor) return { field: "p", say: say("notPrime", { p, factor }) };
  if (top >= p) return { field: "p", say: say("tooSmall", { top, p }) };
  const [n] = queries.find(([n = 0]) => n < 0 || n > top) ?? [];
  return n === undefined ? undefined : { field: "queries", say: say("outside", { n, top }) };
}

function tellFactorial(now: Now<Input>) {
  const facts = entryOf(now, "fact");
  return say(facts.old * facts.i < facts.p ? "factorial" : "reduced", facts);
}

function tellQuery(now: Now<Input>) {
  const facts = queryOf(now);
  return say(facts.whole === 0 ? "impossible" : facts.whole < facts.p ? "query" : "wrapped", facts);
}

const sizesOf = ({ top, p, queries }: Input) => ({ top, p, count: queries.length });

export default defineLesson<Input>({
  needs: ["fast-power", "grid-paths"],
  entry: "binomials",
  reads: ["fact", "i", "k", "answers"],
  inputs: {
    top: integer({ initial: 7, min: 0, max: LARGEST_TOP }),
    // The product of two remainders must fit in a `long long`.
    p: integer({ initial: 13, min: 2, max: 2_000_000_000 }),
    queries: {
      ...rowList({ initial: rowsOf("5 2, 7 2, 6 3, 3 5"), width: 2, min: -20, max: 20, maxLength: 8 }),
      // When the tables are shortened, the queries shrink with them.
      fit: (queries, { top }: Pick<Input, "top">) => queries.map(([n = 0, k = 0]) => [Math.min(n, top), k]),
    },
  },
  refuse,
  examples: {
    row: { top: 5, p: 11, queries: rowsOf("5 0, 5 1, 5 2, 5 3, 5 4, 5 5") },
    tight: { top: 6, p: 7, queries: rowsOf("6 1, 6 2, 6 3") },
    edges: { top: 4, p: 5, queries: rowsOf("0 0, 4 0, 4 4, 4 5, 4 -1") },
    contest: { top: 7, p: 1_000_000_007, queries: rowsOf("7 3") },
    smallest: { top: 0, p: 2, queries: rowsOf("0 0") },
  },
  random(pick) {
    const [top, p = 11] = [pick(5, 8), [11, 13, 17, 19][pick(0, 3)]];
    const sizes = [top, pick(4, top), pick(3, top)];
    return { top, p, queries: sizes.map((n) => [n, pick(1, n - 1)]) };
  },
  describe: (input) => say("input", sizesOf(input)),
  opening: (input) => say("opening", sizesOf(input)),
  picture,
  events: {
    factorial: { at: factorialEnd, say: tellFactorial, ask: askFactorial },
    fermat: {
      at: onWrite("inv_fact"),
      when: ({ cell, input }) => cell[0] === input.top,
      key: true,
      say: (now) => say("fermat", fermatOf(now)),
      ask: askFermat,
    },
    inverse: {
      at: inverseEnd,
      key: (now) => now.number("i") === now.input.top,
      say: (now) => say("inverse", entryOf(now, "inv_fact")),
      ask: askInverse,
    },
    query: { at: queryEnd, key: true, say: tellQuery, ask: askEntries },
    done: closing(() => say("done")),
  },
  remarks: [
    { at: onWrite("fact"), when: ({ cell }) => cell.length === 0, say: () => say("base") },
    { at: onCall("power"), say: (now) => say("needInverse", fermatOf(now)) },
  ],
  invariants: {
    factorials: { at: factorialEnd, check: factorials },
    inverses: { at: onWrite("inv_fact"), when: ({ cell }) => cell.length > 0, check: inverses },
    answered: { at: queryEnd, check: answered },
  },
  accepts: ({ input, result }) =>
    result.kind === "sequence" &&
    result.items().every(({ kind }) => kind === "integer") &&
    same(result.numbers(), trueAnswers(input)),
  bug: {
    python: [
      "fact[n] * inv_fact[k] % p\n            ways = ways * inv_fact[n - k] % p",
      "fact[n] // fact[k] % p\n            ways = ways // fact[n - k] % p",
    ],
    cpp: [
      "fact[n] * inv_fact[k] % p;\n            ways = ways * inv_fact[n - k] % p",
      "fact[n] / fact[k] % p;\n            ways = ways / fact[n - k] % p",
    ],
  },
});
