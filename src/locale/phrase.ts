import { formatNumber, type Locale } from "./locale.ts";

/** A piece of a sentence. Code and maths run left to right in either language. */
export interface PhrasePart {
  readonly text: string;
  readonly as?: "code" | "maths";
}

export type Phrase = readonly PhrasePart[];

export type Values = Readonly<Record<string, string | number | bigint | Phrase>>;

/** A sentence still to be put into words: the key of its template, and the values for it. */
export interface Saying {
  readonly key: string;
  readonly values: Values;
}

export function say(key: string, values: Values = {}): Saying {
  return { key, values };
}

const SPANS = /(`[^`]*`|\$[^$]*\$)/;
const PLACEHOLDER = /\{(\w+)(?:\|([^|}]*)\|([^|}]*))?\}/g;

/**
 * Fills a template: `{n}` is a value, `{n|tile|tiles}` a word that agrees with it, `` `…` `` code
 * and `$…$` maths. Numbers take the language's digits, except in code. Values are never parsed, so
 * a reader's text stays text.
 */
export function fill(template: string, values: Values, lang: Locale): Phrase {
  const parts: PhrasePart[] = [];
  const add = (text: string, as: PhrasePart["as"]) => {
    const last = parts.at(-1);
    if (last && last.as === as) parts[parts.length - 1] = { ...last, text: last.text + text };
    else if (text) parts.push(as ? { text, as } : { text });
  };
  template.split(SPANS).forEach((span, index) => {
    const as = index % 2 === 0 ? undefined : span.startsWith("`") ? "code" : "maths";
    const body = as ? span.slice(1, -1) : span;
    let at = 0;
    for (const { 0: whole, 1: name = "", 2: one, 3: many = "", index: from } of body.matchAll(PLACEHOLDER)) {
      add(body.slice(at, from), as);
      at = from + whole.length;
      const value = values[name] ?? whole;
      if (one !== undefined) add(Number(value) === 1 ? one : many, as);
      else if (typeof value === "string") add(value, as);
      else if (typeof value === "object") for (const part of value) add(part.text, as ?? part.as);
      else if (as === "code") add(String(value), as);
      else add(formatNumber(value, lang), as ?? (value < 0 ? "maths" : undefined));
    }
    add(body.slice(at), as);
  });
  return parts;
}

export function joinPhrases(phrases: readonly Phrase[], separator: string): Phrase {
  return phrases.flatMap((phrase, index) => (index > 0 ? [{ text: separator }, ...phrase] : phrase));
}

/** As plain text. In Persian, code and maths are isolated so that they keep their direction. */
export function plain(phrase: Phrase, lang: Locale): string {
  return phrase.map(({ text, as }) => (as && lang === "fa" ? `\u2066${text}\u2069` : text)).join("");
}
