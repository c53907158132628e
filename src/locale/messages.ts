import { AT_HAND } from "./at-hand.ts";
import type { Locale } from "./locale.ts";
import { fill, type Phrase, plain, type Values } from "./phrase.ts";

export type MessageKey = keyof (typeof AT_HAND)["en"];

const MESSAGES: Partial<Record<Locale, Partial<Record<MessageKey, string>>>> = { ...AT_HAND };

/** A lesson that only plays its runs does without the messages for printing and for the reader's own code. */
export type Needs = "lesson" | "all";

/** A page and its worker each wait for this before they say anything. */
export async function loadMessages(lang: Locale, needs: Needs): Promise<void> {
  const packs = await Promise.all([
    lang === "fa" ? import("./fa.ts") : import("./en.ts"),
    needs === "all" && (lang === "fa" ? import("./fa-more.ts") : import("./en-more.ts")),
  ]);
  MESSAGES[lang] = Object.assign({}, MESSAGES[lang], ...packs.flatMap(Object.values));
}

export function message(lang: Locale, key: MessageKey, values: Values = {}): Phrase {
  return fill(MESSAGES[lang]?.[key] ?? key, values, lang);
}

export function messageText(lang: Locale, key: MessageKey, values: Values = {}): string {
  return plain(message(lang, key, values), lang);
}

/** The messages of one language. */
export interface Messages {
  readonly lang: Locale;
  readonly text: (key: MessageKey, values?: Values) => string;
  readonly phrase: (key: MessageKey, values?: Values) => Phrase;
}

export const messagesIn = (lang: Locale): Messages => ({
  lang,
  text: (key, values) => messageText(lang, key, values),
  phrase: (key, values) => message(lang, key, values),
});

/** A fault in what someone asked for, which can be told in either language. */
export class Refusal extends Error {
  constructor(
    readonly key: MessageKey,
    readonly values: Values = {},
  ) {
    super(messageText("en", key, values));
  }

  in(lang: Locale): Phrase {
    return message(lang, this.key, this.values);
  }
}
