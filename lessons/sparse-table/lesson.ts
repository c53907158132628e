import {
  closing,
  defineLesson,
  integerList,
  type Now,
  onWrite,
  rangeList,
  rowsOf,
  same,
  say,
  unlessRanges,
  upTo,
} from "gaam";
import { cellEnd, directMinimums, fillOf, type Input, queriesDone, queryEnd, queryOf } from "./blocks.ts";
import { answered, covered, filled, ready } from "./invariants.ts";
import { picture } from "./picture.ts";
import { askCell, askQuery } from "./questions.ts";

const VALUES = [5, 2, 7, 4, 6, 8, 3, 9, 1];

function tellQuery(now: Now<Input>) {
  const facts = queryOf(now);
  return say(facts.first === facts.second ? "oneBlock" : "twoBlocks", facts);
}

function tellDone(now: Now<Input>) {
  const [cells, count] = [now.stepsOf(cellEnd).length, now.input.queries.length];
  return say(count > 0 ? "done" : "unasked", { cells, count });
}

export default defineLesson<Input>({
  needs: ["prefix-sums"],
  entry: "range_minimums",
  reads: ["values", "table", "k", "i", "first", "second", "left", "right", "answers"],
  inputs: {
    values: integerList({ initial: VALUES, min: -99, max: 99, maxLength: 32 }),
    queries: rangeList({ initial: rowsOf("2 6, 2 5, 5 7, 0 8"), length: 32, maxLength: 10 }),
  },
  refuse: unlessRanges,
  sketch: { input: "values", as: "bars" },
  examples: {
    lengths: { values: VALUES, queries: rowsOf("2 2, 2 3, 2 4, 2 5, 2 6, 2 7, 2 8") },
    sixteen: {
      values: [9, 4, 7, 12, 6, 15, 8, 11, 5, 14, 10, 3, 13, 16, 2, 7],
      queries: rowsOf("2 10, 0 14, 0 15"),
    },
    ties: { values: [0, -3, -3, 2, -3, 0], queries: rowsOf("0 4, 3 5, 3 3") },
    single: { values: [7], queries: rowsOf("0 0") },
    empty: { values: [], queries: [] },
  },
  random(pick) {
    const values = upTo(pick(7, 10)).map(() => pick(1, 20));
    const firsts = upTo(pick(3, 4)).map(() => pick(0, values.length - 3));
    return { values, queries: firsts.map((first) => [first, pick(first + 1, values.length - 1)]) };
  },
  describe: ({ values, queries }) => say("input", { size: values.length, count: queries.length }),
  opening: ({ values, queries }) =>
    say(queries.length > 0 ? "opening" : "openingUnasked", { size: values.length, count: queries.length }),
  picture,
  events: {
    cell: {
      at: cellEnd,
      key: (now) => fillOf(now).i === 0,
      say: (now) => say("cell", fillOf(now)),
      ask: askCell,
    },
    query: { at: queryEnd, key: true, say: tellQuery, ask: askQuery },
    done: closing(tellDone),
  },
  remarks: [
    { at: onWrite("table"), when: ({ cell }) => cell.length === 0, say: () => say("base") },
    {
      at: onWrite("half"),
      say: (now) => say("level", { ...now.values("k", "half"), size: 2 * now.number("half") }),
    },
  ],
  invariants: {
    filled: { at: cellEnd, check: filled },
    ready: { at: queryEnd, when: (now) => queriesDone(now) === 1, check: ready },
    covered: { at: queryEnd, check: covered },
    answered: { at: queryEnd, check: answered },
  },
  accepts: ({ input, result }) => result.kind === "sequence" && same(result.numbers(), directMinimums(input)),
  bug: {
    python: ["last - (1 << k) + 1", "last - (1 << k)"],
    cpp: ["last - (1 << k) + 1", "last - (1 << k)"],
  },
  callTree: { labels: { range_minimums: () => "range_minimums" } },
});
