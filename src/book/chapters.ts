import { LOCALES } from "../locale/locale.ts";
import { messageText } from "../locale/messages.ts";
import { type LessonFiles, textIn } from "./lesson-files.ts";
import type { ByLocale, Settings } from "./settings.ts";

export interface Chapter {
  readonly id: string;
  readonly title: ByLocale;
  /** Other names that a search finds its lessons by. */
  readonly keywords: readonly string[];
  readonly lessons: readonly LessonFiles[];
}

const anchorFor = (title = "") => `chapter-${title}`.replace(/\s+/g, "-");

/**
 * A lesson goes where the book's `book.yaml` lists it, or else in the chapter that it names, or else where the
 * built-in book has it. The book's listed chapters come first, then those that lessons name, then the built-in ones.
 */
export function chaptersOf(
  lessons: readonly LessonFiles[],
  own: Settings,
  builtIn: Settings,
  isNamesake: (files: LessonFiles) => boolean,
): Chapter[] {
  const [listed = [], usual = []] = [own, builtIn].map(({ chapters }) =>
    chapters.map((chapter) => ({ ...chapter, id: chapter.id ?? anchorFor(chapter.title.fa) })),
  );
  const placed = lessons.map((files) => {
    const { slug, lesson } = files;
    const name = textIn(files, "fa").words.chapter ?? lesson.chapter;
    const lister = [...listed, ...(name || isNamesake(files) ? [] : usual)].find((chapter) =>
      chapter.lessons.includes(slug),
    );
    const titleIn = (lang: keyof ByLocale) =>
      textIn(files, lang).words.chapter ?? name ?? messageText(lang, "lessons");
    const title: ByLocale = Object.fromEntries(LOCALES.map((lang) => [lang, titleIn(lang)]));
    const named = [...listed, ...usual].find(({ id }) => id === name || id === anchorFor(name));
    const chapter = lister ?? named ?? { id: anchorFor(name), title, keywords: [] };
    return {
      files,
      chapter,
      place: lister ? lister.lessons.indexOf(slug) + 1 : (lesson.place ?? Number.MAX_SAFE_INTEGER),
    };
  });
  placed.sort((a, b) => a.place - b.place);
  const unlisted = placed
    .map(({ chapter }) => chapter)
    .filter((chapter) => !usual.some(({ id }) => id === chapter.id));
  return [...listed, ...unlisted, ...usual]
    .filter(({ id }, at, all) => all.findIndex((other) => other.id === id) === at)
    .map((chapter) => ({
      ...chapter,
      lessons: placed.flatMap((each) => (each.chapter.id === chapter.id ? each.files : [])),
    }))
    .filter((chapter) => chapter.lessons.length > 0);
}
