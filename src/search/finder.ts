import MiniSearch from "minisearch";
import SearchableMap from "minisearch/SearchableMap";
import { termsOf, withJoined } from "./terms.ts";

/** What finds a lesson, in either language. */
export interface SearchEntry {
  readonly id: string;
  readonly titles: readonly string[];
  readonly names: readonly string[];
  /** Its chapter's names. */
  readonly chapter: readonly string[];
  /** The terms of its summaries, and those that set its articles apart. */
  readonly words: string;
}

const BOOST = { titles: 5, names: 4, chapter: 2, words: 1 };
/** A result that scores less than this share of the best is only noise. */
const LEAST_SHARE = 0.08;

const KINDS = ["titles", "chapter", "names"] as const;

const wholeOf = (text: string) => termsOf(text).join("");

/** Ranks lessons, and forgives a typo, a plural and an extra word. */
export class Finder {
  private readonly index = new MiniSearch<SearchEntry>({
    fields: Object.keys(BOOST),
    stringifyField: (value) => [value].flat().join("\n"),
    tokenize: (text, field) =>
      field === "words" ? text.split(" ") : text.split("\n").flatMap((name) => withJoined(termsOf(name))),
  });

  /** The lessons that have each whole name, by its kind. */
  private readonly named = new SearchableMap<string[]>();

  constructor(entries: readonly SearchEntry[]) {
    this.index.addAll(entries);
    for (const entry of entries)
      for (const field of KINDS)
        for (const key of entry[field].map((name) => `${field} ${wholeOf(name)}`))
          this.named.set(key, [...(this.named.get(key) ?? []), entry.id]);
  }

  /** Their ids, best first. */
  find(query: string): string[] {
    const [terms, whole] = [termsOf(query), wholeOf(query)];
    const results = this.index.search(query, {
      tokenize: () => withJoined(terms),
      boost: BOOST,
      prefix: (term) => term === terms.at(-1) || term.length > 3,
      fuzzy: (term) => (term.length > 5 ? 2 : Number(term.length > 3)),
      weights: { fuzzy: 0.3, prefix: 0.4 },
      bm25: { k: 0.5, b: 0.2, d: 0.5 },
    });
    const least = LEAST_SHARE * (results[0]?.score ?? 0);
    const ranked = results.flatMap(({ id, score }) => (score >= least ? (id as string) : []));
    // A whole name beats any score. A chapter's leads to its lessons in their order.
    const within = (field: keyof SearchEntry, typos: number) =>
      [...this.named.fuzzyGet(`${field} ${whole}`, typos).values()].flatMap(([ids]) => ids);
    const isExact = KINDS.some((field) => this.named.has(`${field} ${whole}`));
    const named = (field: keyof SearchEntry) => within(field, !isExact && whole.length > 10 ? 2 : 0);
    const byName = named("names");
    return [
      ...new Set([
        ...named("titles"),
        ...named("chapter"),
        ...ranked.filter((id) => byName.includes(id)),
        ...ranked,
      ]),
    ];
  }
}
