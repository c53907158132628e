import { foldTyped } from "./typed.ts";

const LETTERS: Record<string, string> = { ي: "ی", ى: "ی", ك: "ک", ة: "ه", ە: "ه" };

/**
 * What is left of a name once its spellings are made one. Decomposing turns أ and آ into ا, and ۀ into ه.
 * An ezafe is dropped wherever it might be one, since a reader may type it with no gap.
 */
export function foldForSearch(text: string): string {
  return foldTyped(text)
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[يىكةە]/g, (letter) => LETTERS[letter] ?? letter)
    .replace(/[^\p{L}\p{N}]|ـ/gu, "")
    .replace(/هی+/g, "ه")
    .replace(/جستوجو/g, "جستجو");
}

/** Both are folded. A lesson's `names` are its titles, synonyms and chapter; `about` is its summaries. */
export interface SearchEntry {
  readonly names: readonly string[];
  readonly about: readonly string[];
}

/** The entries that match most closely: by a name, by the words of their names in any order, or else by any of their words. */
export function search<T extends SearchEntry>(entries: readonly T[], query: string): readonly T[] {
  const whole = [foldForSearch(query)];
  const words = query.split(/\s+/).map(foldForSearch);
  const holding = (parts: readonly string[], textsOf: (entry: T) => readonly string[]) =>
    entries.filter((entry) => parts.every((part) => textsOf(entry).some((text) => text.includes(part))));
  const tiers = [
    holding(whole, ({ names }) => names),
    holding(words, ({ names }) => names),
    holding(words, ({ names, about }) => [...names, ...about]),
  ];
  return tiers.find((found) => found.length > 0) ?? [];
}
