// Where a site keeps what its pages refer to. What is under `data/` is named for the version, so that a page never gets another's.
import { type LessonFiles, textIn } from "../book/lesson-files.ts";
import type { Locale } from "../locale/locale.ts";
import type { Site } from "./client.ts";

/** In a lesson's folder. */
export const SOLVE_PAGE = "solve.html";

/** From a page of one language: to the lesson in that language, or else in its own. */
export function lessonHref(files: LessonFiles, lang: Locale, toLanguage: string): string {
  const own = textIn(files, lang).lang;
  return `${toLanguage}${own === lang ? "" : `../${own}/`}${files.slug}/`;
}

export const contentsPath = ({ version }: Site, lang: Locale): string =>
  `data/${version}/contents-${lang}.json`;

export const figurePath = (
  { version }: Site,
  lang: Locale,
  slug: string,
  name: number | "thumbnail",
): string => `data/${version}/${lang}/${slug}/${name}.svg`;
