import type { Chapter } from "../lesson/define.ts";
import { LANGS } from "../locale/language.ts";
import { messageText } from "../locale/messages.ts";
import { type Entry, foldForSearch } from "../locale/search.ts";
import type { LessonFiles } from "./book.ts";

const OTHER_NAMES: Partial<Record<Chapter, readonly string[]>> = {
  divide: ["تقسیم و غلبه"],
  backtracking: ["عقب‌گرد", "بک‌ترک"],
  greedy: ["گریدی"],
  dynamic: ["برنامه‌ریزی پویا", "دی‌پی", "DP"],
  structures: ["ساختمان داده", "داده‌ساختار"],
};

const folded = (texts: readonly string[]) => [...new Set(texts.map(foldForSearch))];

/** What finds a lesson, in either language. */
export function entryFor({ slug, text, lesson: { chapter } }: LessonFiles): Entry {
  const names = LANGS.flatMap((lang) => {
    const { title, keywords } = text[lang].words;
    return [title, ...keywords, messageText(lang, `chapter.${chapter}`)];
  });
  return {
    names: folded([slug, ...names, ...(OTHER_NAMES[chapter] ?? [])]),
    about: folded(LANGS.map((lang) => text[lang].words.summary)),
  };
}
