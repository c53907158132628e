import {
  closing,
  defineLesson,
  integer,
  type Now,
  onCall,
  rowList,
  rowsOf,
  same,
  say,
  upTo,
  word,
} from "gaam";
import { answered, direct, filled, ready } from "./invariants.ts";
import { picture } from "./picture.ts";
import { askEntry, askQuery, askWindow } from "./questions.ts";
import {
  directHashes,
  entryEnd,
  entryOf,
  type Input,
  queryEnd,
  queryOf,
  windowEnd,
  windowOf,
  windowsOf,
} from "./windows.ts";

const USUAL = { text: "abdabbabd", queries: rowsOf("0 6 3, 1 5 4, 0 4 3"), base: 10, mod: 97 };
const LARGE = 1_000_000_007;

const fits = ([a = 0, b = 0, length = 0]: readonly number[], text: string) =>
  Math.max(a, b) + length <= text.length;

function refuse({ text, queries }: Input) {
  const [letter] = /[^a-z]/.exec(text) ?? [];
  if (letter) return { field: "text", say: say("notLetter", { letter }) };
  const query = queries.find((each) => each[2] === 0 || !fits(each, text));
  const values = { query: query?.join(" ") ?? "", size: text.length };
  return query && { field: "queries", say: say(query[2] === 0 ? "emptyWindow" : "outside", values) };
}

function tellDone({ input }: Now<Input>) {
  const hashes = directHashes(input);
  const fooled = windowsOf(input).filter(([a, b], at) => a !== b && hashes[at]?.[0] === hashes[at]?.[1]);
  const key = hashes.length === 0 ? "unasked" : fooled.length > 0 ? "doneFooled" : "done";
  return say(key, { count: fooled.length, mod: input.mod });
}

export default defineLesson<Input>({
  needs: ["prefix-sums", "fast-power"],
  entry: "hash_windows",
  reads: ["prefix", "power", "i", "start", "length", "answers"],
  inputs: {
    text: word({ initial: USUAL.text, maxLength: 20 }),
    queries: {
      ...rowList({ initial: USUAL.queries, width: 3, min: 0, max: 20, maxLength: 8 }),
      // When the text is shortened, the queries that no longer fit go.
      fit: (queries, { text }: Pick<Input, "text">) => queries.filter((query) => fits(query, text)),
    },
    base: integer({ initial: USUAL.base, min: 1, max: 999 }),
    mod: integer({ initial: USUAL.mod, min: 2, max: LARGE }),
  },
  refuse,
  examples: {
    digits: { text: "abcab", queries: rowsOf("0 3 2"), base: 10, mod: LARGE },
    larger: { ...USUAL, mod: 997 },
    sum: { ...USUAL, base: 1 },
    smallBase: { text: "akba", queries: rowsOf("0 2 2"), base: 10, mod: LARGE },
    even: { text: "aabcbabc", queries: rowsOf("0 4 4"), base: 10, mod: 8 },
    empty: { ...USUAL, text: "", queries: [] },
  },
  random(pick) {
    const letters = (count: number) => upTo(count).map(() => "abcd".charAt(pick(0, 3)));
    const [repeated, between] = [letters(pick(2, 3)), letters(pick(2, 3))];
    const text = [...repeated, ...between, ...repeated].join("");
    const others = [2, 3].map((length) => [pick(0, 1), pick(2, text.length - length), length]);
    const queries = others.toSpliced(pick(0, 2), 0, [0, text.length - repeated.length, repeated.length]);
    return { text, queries, base: 10, mod: [13, 23, 47, 97][pick(0, 3)] ?? USUAL.mod };
  },
  describe: ({ text, queries, base, mod }) =>
    say("input", { size: text.length, count: queries.length, base, mod }),
  opening: ({ text, queries }) =>
    say(queries.length > 0 ? "opening" : "openingUnasked", { size: text.length, count: queries.length }),
  picture,
  events: {
    entry: {
      at: entryEnd,
      key: (now) => entryOf(now).next === now.input.text.length,
      say: (now) => say(entryOf(now).whole < now.input.mod ? "entry" : "entryReduced", entryOf(now)),
      ask: askEntry,
    },
    window: {
      at: windowEnd,
      say: (now) => say(windowOf(now).start === 0 ? "fromStart" : "window", windowOf(now)),
      ask: askWindow,
    },
    query: { at: queryEnd, key: true, say: (now) => say(queryOf(now).outcome, queryOf(now)), ask: askQuery },
    done: closing(tellDone),
  },
  invariants: {
    filled: { at: entryEnd, check: filled },
    ready: { at: onCall("window_hash"), check: ready },
    direct: { at: windowEnd, check: direct },
    answered: { at: queryEnd, check: answered },
  },
  accepts: ({ input, result }) =>
    [result, ...result.items()].every(({ kind }) => kind === "sequence") &&
    same(result.rows(), directHashes(input)),
  bug: { python: ["power[length]", "power[length - 1]"], cpp: ["power[length]", "power[length - 1]"] },
  callTree: {
    labels: {
      hash_windows: () => "hash_windows",
      window_hash: (call) => `window_hash(${call.argument("start").text}, ${call.argument("length").text})`,
    },
  },
});
