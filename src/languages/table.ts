// The languages. The rest of each is in the folder of its name, and is loaded by the name of its file when needed.
import { cpp } from "./cpp/facts.ts";
import { python } from "./python/facts.ts";

export const FACTS = { python, cpp };

export type Language = keyof typeof FACTS;
export const LANGUAGES = Object.keys(FACTS) as [Language, ...Language[]];
export const [DEFAULT_LANGUAGE] = LANGUAGES;

/** For messages. */
export const ENDINGS = LANGUAGES.map((language) => FACTS[language].endings[0]).join(", ");

/** One source for each of some languages. */
export type Sources = Readonly<Partial<Record<Language, string>>>;

export const languageOfFile = (name: string): Language | undefined =>
  LANGUAGES.find((language) => FACTS[language].endings.some((ending) => name.toLowerCase().endsWith(ending)));

/** Python's telltales are the weakest, so it is asked last. */
export const languageOfSource = (source: string): Language | undefined =>
  LANGUAGES.findLast((language) => FACTS[language].telltale.test(source));

/** Students paste a program without looking at which language is chosen. */
export const languageAfterEdit = (before: { language: Language; source: string }, source: string): Language =>
  (Math.abs(source.length - before.source.length) > 20 && languageOfSource(source)) || before.language;

export function withoutComments(source: string, language: Language): string {
  const { strings, comments } = FACTS[language];
  const pattern = new RegExp(`(${strings.source})|${comments.source}`, "g");
  return source.replace(pattern, (piece, text) => text ?? piece.replace(/.+/g, " "));
}
