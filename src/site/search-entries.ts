import type { Book } from "../book/book.ts";
import type { LessonText } from "../book/lesson-text.ts";
import type { SearchEntry } from "../search/finder.ts";
import { termsOf } from "../search/terms.ts";

/** Of each article, so that a search costs a reader little to download. */
const MOST_TERMS = 60;

/** Without formulas, addresses and marks, or any term that is short or a number. */
const proseOf = ({ article }: LessonText) =>
  termsOf(article.replace(/\$[^$]*\$|\]\([^)]*\)|\[![A-Z]+\]/g, " ")).filter((term) => /^\D{3}/.test(term));

export function searchEntries({ lessons, chapters }: Book): SearchEntry[] {
  const counted = new Map<LessonText, Map<string, number>>();
  const articlesWith = new Map<string, number>();
  for (const text of lessons.flatMap((files) => Object.values(files.text))) {
    const counts = new Map<string, number>();
    for (const term of proseOf(text)) counts.set(term, (counts.get(term) ?? 0) + 1);
    for (const term of counts.keys()) articlesWith.set(term, (articlesWith.get(term) ?? 0) + 1);
    counted.set(text, counts);
  }
  const telling = (text: LessonText) => {
    const weightOf = ([term, count]: [string, number]) =>
      Math.sqrt(count) * Math.log((lessons.length + 1) / (articlesWith.get(term) ?? 1)) ** 2;
    const terms = [...(counted.get(text) ?? [])].sort((a, b) => weightOf(b) - weightOf(a));
    return terms.slice(0, MOST_TERMS).map(([term]) => term);
  };
  return chapters.flatMap((chapter) =>
    chapter.lessons.map(({ slug, text }) => {
      const texts = Object.values(text);
      return {
        id: slug,
        titles: [slug, ...texts.map(({ words }) => words.title)],
        names: texts.flatMap(({ words }) => words.keywords),
        chapter: [...Object.values(chapter.title), ...chapter.keywords],
        words: [...new Set(texts.flatMap((each) => [...termsOf(each.words.summary), ...telling(each)]))].join(
          " ",
        ),
      };
    }),
  );
}
