import { chapterOf } from "../book/book.ts";
import { type LessonFiles, textIn } from "../book/lesson-files.ts";
import type { Chapter } from "../lesson/define.ts";
import { LOCALES } from "../locale/locale.ts";
import { foldForSearch, type SearchEntry } from "../locale/search.ts";

const OTHER_NAMES: Partial<Record<Chapter, readonly string[]>> = {
  divide: ["تقسیم و غلبه"],
  backtracking: ["عقب‌گرد", "بک‌ترک"],
  greedy: ["گریدی"],
  dynamic: ["برنامه‌ریزی پویا", "دی‌پی", "DP"],
  structures: ["ساختمان داده", "داده‌ساختار"],
};

const folded = (texts: readonly string[]) => [...new Set(texts.map(foldForSearch))];

/** What finds a lesson, in either language. */
export function entryFor(files: LessonFiles): SearchEntry {
  const names = LOCALES.flatMap((lang) => {
    const { title, keywords } = textIn(files, lang).words;
    return [title, ...keywords, chapterOf(files, lang).title];
  });
  return {
    names: folded([files.slug, ...names, ...(OTHER_NAMES[chapterOf(files, "fa").id as Chapter] ?? [])]),
    about: folded(LOCALES.map((lang) => textIn(files, lang).words.summary)),
  };
}
