import { type Now, oncePerRun, onPassEnd, say, upTo } from "gaam";

export type Input = { words: string; queries: string };

const MOST = { words: 8, queries: 5, letters: 7 };

/** A letter of a word has been stored; a letter of a query has been tried. */
export const [STORED, TRIED] = [onPassEnd("insert", 1), onPassEnd("look_up", 1)];

export const listOf = (text: string): string[] => text.split(/[\s,،]+/).filter(Boolean);

export function refuse(input: Input) {
  for (const field of ["words", "queries"] as const) {
    const list = listOf(input[field]);
    const [odd, long] = [
      list.find((word) => /[^a-z]/.test(word)),
      list.find(({ length }) => length > MOST.letters),
    ];
    if (odd) return { field, say: say("notLetters", { word: odd }) };
    if (long) return { field, say: say("tooLong", { word: long, most: MOST.letters }) };
    if (list.length > MOST[field]) return { field, say: say("tooMany", { most: MOST[field] }) };
  }
}

/** By looking at each word: how many begin with the text, and how many are the text. */
export const countsOf = (words: readonly string[], text: string) => ({
  passing: words.filter((word) => word.startsWith(text)).length,
  ending: words.filter((word) => word === text).length,
});

/** Each once, the shorter before those that extend it, and without the empty one. */
export const prefixesOf = (words: readonly string[]): string[] => [
  ...new Set(words.flatMap((word) => upTo(word.length + 1, 1).map((length) => word.slice(0, length)))),
];

export const allPrefixes = oncePerRun(({ input }: Now<Input>) => prefixesOf(listOf(input.words)));

/** The nodes that the listing's own links lead to, for those of the input's prefixes that have one. */
export function nodesOf(now: Now<Input>): Map<string, number> {
  const [nodes, child] = [new Map([["", 0]]), now.variable("child")];
  for (const prefix of allPrefixes(now)) {
    const [parent, c] = [nodes.get(prefix.slice(0, -1)), prefix.charCodeAt(prefix.length - 1) - 97];
    const node = parent === undefined ? 0 : child.at(parent, c).number;
    if (node > 0) nodes.set(prefix, node);
  }
  return nodes;
}

/** The word or query in hand, and how much of it has been read. `stored` are the words that went in before it. */
export function walkOf(now: Now<Input>) {
  const [words, isQuery] = [listOf(now.input.words), now.frame("look_up") !== undefined];
  const calls = now.calls(isQuery ? "look_up" : "insert");
  const [index, began] = [calls.length - 1, calls.at(-1)?.calledAt ?? now.step];
  const text = (isQuery ? listOf(now.input.queries) : words)[index] ?? "";
  const { length } = now.stepsSoFar(isQuery ? TRIED : STORED, began);
  const stored = isQuery ? words : words.slice(0, index);
  return { isQuery, index, text, stored, prefix: text.slice(0, length), letter: text[length - 1] ?? "" };
}
