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
  sum,
  unlessRanges,
  upTo,
} from "gaam";
import { answered, filled, ready } from "./invariants.ts";
import { directSums, entryEnd, entryOf, type Input, queriesDone, queryEnd, queryOf } from "./passes.ts";
import { picture } from "./picture.ts";
import { askEntry, askQuery } from "./questions.ts";

const VALUES = [3, 1, 4, -2, 5, 2, -3, 6];

function tellQuery(now: Now<Input>) {
  const facts = queryOf(now);
  return say(facts.first === 0 ? "fromStart" : facts.size === 1 ? "single" : "query", facts);
}

function tellDone({ input: { values, queries } }: Now<Input>) {
  const items = sum(queries.map(([first = 0, last = 0]) => last + 1 - first));
  return say(queries.length > 0 ? "done" : "unasked", { size: values.length, count: queries.length, items });
}

export default defineLesson<Input>({
  needs: ["counting-steps"],
  entry: "range_sums",
  reads: ["values", "prefix", "i", "first", "answers"],
  inputs: {
    values: integerList({ initial: VALUES, min: -999, max: 999, maxLength: 32 }),
    queries: rangeList({ initial: rowsOf("2 5, 0 3, 6 6, 3 7"), length: 32, maxLength: 10 }),
  },
  refuse: unlessRanges,
  sketch: { input: "values", as: "bars" },
  examples: {
    long: { values: VALUES, queries: rowsOf("0 7, 1 7, 0 6, 1 6, 2 7, 0 5") },
    short: { values: VALUES, queries: rowsOf("4 4") },
    counting: { values: [1, 0, 0, 1, 1, 0, 1, 0], queries: rowsOf("1 4, 2 7, 1 2") },
    negative: { values: [-4, 2, -3, 1, 2, -5], queries: rowsOf("1 3, 2 4, 3 4") },
    single: { values: [7], queries: rowsOf("0 0") },
    empty: { values: [], queries: [] },
  },
  random(pick) {
    const values = upTo(pick(6, 9)).map(() => pick(-4, 9));
    const firsts = upTo(pick(3, 4)).map(() => pick(0, values.length - 2));
    return { values, queries: firsts.map((first) => [first, pick(first + 1, values.length - 1)]) };
  },
  describe: ({ values, queries }) => say("input", { size: values.length, count: queries.length }),
  opening: ({ values, queries }) =>
    say(queries.length > 0 ? "opening" : "openingUnasked", { size: values.length, count: queries.length }),
  picture,
  events: {
    entry: {
      at: entryEnd,
      key: (now) => entryOf(now).next === now.input.values.length,
      say: (now) => say(entryOf(now).i === 0 ? "firstEntry" : "entry", entryOf(now)),
      ask: askEntry,
    },
    query: { at: queryEnd, key: true, say: tellQuery, ask: askQuery },
    done: closing(tellDone),
  },
  remarks: [{ at: onWrite("prefix"), when: ({ cell }) => cell.length === 0, say: () => say("base") }],
  invariants: {
    filled: { at: entryEnd, check: filled },
    ready: { at: queryEnd, when: (now) => queriesDone(now).length === 1, check: ready },
    answered: { at: queryEnd, check: answered },
  },
  accepts: ({ input, result }) => result.kind === "sequence" && same(result.numbers(), directSums(input)),
  bug: { python: ["prefix[last + 1]", "prefix[last]"], cpp: ["prefix[last + 1]", "prefix[last]"] },
});
