// The words of a text, with their spellings made one.
import { foldTyped } from "../locale/typed.ts";

const LETTERS: Record<string, string> = { ي: "ی", ى: "ی", ك: "ک", ة: "ه", ە: "ه" };

/** They say nothing of which lesson is wanted. */
const IDLE = new Set(
  `a an and algorithm by for how i in is of on problem s the to what with
   از است الگوریتم با برای به تعداد چیست در را روش روی که مساله مسیله و ها های ی`.split(/\s+/),
);

/** Decomposing turns أ and آ into ا, and ۀ into ه. */
const folded = (text: string) =>
  foldTyped(text.replaceAll("\u200c", " "))
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[يىكةە]/g, (letter) => LETTERS[letter] ?? letter)
    .replace(/[\p{M}ـ]/gu, "")
    .replace(/جست ?و ?جو/g, "جستجو");

/** Without a plural's ending, or an ezafe that is typed with no gap. */
const stemOf = (word: string) =>
  word
    .replace(/(?<=\p{Script=Arabic}{2})های?$|(?<=\p{Script=Arabic}{2}ه)ی$/u, "")
    .replace(/(?<=[a-z]{3})ies$/, "y")
    .replace(/(?<=[a-z]{2}[^siu])s$/, "");

export const termsOf = (text: string): string[] =>
  (folded(text).match(/[\p{L}\p{N}]+/gu) ?? []).flatMap((word) =>
    IDLE.has(word) || IDLE.has(stemOf(word)) ? [] : stemOf(word),
  );

/** With each two or three neighbours joined as well, since readers put gaps where they like. */
export function withJoined(terms: readonly string[]): string[] {
  return terms.flatMap((_, at) =>
    [1, 2, 3].flatMap((length) => (at + length <= terms.length ? terms.slice(at, at + length).join("") : [])),
  );
}
