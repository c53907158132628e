import { en } from "./en.ts";
import { fa } from "./fa.ts";
import type { Lang } from "./language.ts";
import { fill, type Phrase, plain, type Values } from "./phrase.ts";

export type MessageKey = keyof typeof en;

const MESSAGES: Record<Lang, Record<MessageKey, string>> = { en, fa };

export function message(lang: Lang, key: MessageKey, values: Values = {}): Phrase {
  return fill(MESSAGES[lang][key], values, lang);
}

export function messageText(lang: Lang, key: MessageKey, values: Values = {}): string {
  return plain(message(lang, key, values), lang);
}

/** A fault in what someone asked for, which can be told in either language. */
export class Refusal extends Error {
  constructor(
    readonly key: MessageKey,
    readonly values: Values = {},
  ) {
    super(messageText("en", key, values));
  }

  in(lang: Lang): Phrase {
    return message(lang, this.key, this.values);
  }
}
