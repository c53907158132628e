// A folder of lesson folders, and its `book.yaml`.
import { readdir } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { LOCALES, type Locale } from "../locale/locale.ts";
import { Refusal } from "../locale/messages.ts";
import { packageRoot } from "../system/package.ts";
import { type Chapter, chaptersOf } from "./chapters.ts";
import { isLesson, type LessonFiles, loadLesson } from "./lesson-files.ts";
import { Mistake } from "./mistake.ts";
import { PROBLEM } from "./problem-files.ts";
import { readSettings, type Settings } from "./settings.ts";

export interface Book extends Pick<Settings, "title" | "summary" | "routes"> {
  /** In reading order. */
  readonly lessons: readonly LessonFiles[];
  readonly chapters: readonly Chapter[];
  /** Those that some lesson is written in. */
  readonly langs: readonly Locale[];
}

export const BUILT_IN = fileURLToPath(new URL("lessons", packageRoot));

export async function slugsIn(directory: string): Promise<string[]> {
  const names = await readdir(directory).catch(() => {
    throw new Refusal("file.missing", { path: directory });
  });
  const isOwnProblem = (name: string) => name === PROBLEM && isLesson(directory);
  return names
    .filter((name) => !name.startsWith(".") && !isOwnProblem(name) && isLesson(join(directory, name)))
    .sort();
}

/** A lesson in a chapter's folder would be left out without a word. */
async function refuseNested(directory: string): Promise<void> {
  for (const name of await readdir(directory)) {
    const path = join(directory, name);
    const [slug] =
      /^\.|^node_modules$/.test(name) || isLesson(path) ? [] : await slugsIn(path).catch(() => []);
    if (slug) throw new Mistake({ path: join(path, slug), line: 1 }, "mistake.nested", { path });
  }
}

/** Each lesson that the chapters and routes name, with the keys that lead to it. */
function namedIn({ chapters, routes }: Settings) {
  const within = (lessons: readonly string[], ...keys: (string | number)[]) =>
    lessons.map((name, at) => ({ name, keys: [...keys, "lessons", at] }));
  return [
    ...chapters.flatMap(({ lessons }, at) => within(lessons, "chapters", at)),
    ...routes.flatMap(({ stages }, route) =>
      stages.flatMap(({ lessons }, at) => within(lessons, "routes", route, "stages", at)),
    ),
  ];
}

/**
 * A book's settings, and its lessons' folders: its own, and the built-in ones that it includes or names in a chapter
 * or a route. One lesson is a book too. `known` has the names of all that it could have.
 */
export async function readContents(
  directory = BUILT_IN,
): Promise<{ settings: Settings; own: string[]; included: string[]; known: string[] }> {
  const settings = await readSettings(directory);
  const [slugs, builtIn] = await Promise.all([slugsIn(directory), slugsIn(BUILT_IN)]);
  if (!isLesson(directory)) await refuseNested(directory);
  const [{ include, file }, named] = [settings, namedIn(settings)];
  const wanted = include === "all" ? builtIn : include;
  for (const [at, name] of wanted.entries())
    if (!builtIn.includes(name))
      throw new Mistake(file.placeOf("include", at), "mistake.include", { name, names: builtIn.join(", ") });
  const isLone = slugs.length === 0 && isLesson(directory);
  // A lone lesson may need its neighbours.
  const neighbours = isLone
    ? await slugsIn(resolve(directory, "..")).catch(() => [basename(resolve(directory))])
    : [];
  const known = [...new Set([...slugs, ...neighbours, ...builtIn])];
  for (const { name, keys } of named)
    if (!slugs.includes(name) && !builtIn.includes(name))
      throw new Mistake(file.placeOf(...keys), "mistake.noLesson", { name, names: known.join(", ") });
  const own = isLone ? [directory] : slugs.map((slug) => join(directory, slug));
  const included = builtIn
    .filter(
      (slug) => !slugs.includes(slug) && (wanted.includes(slug) || named.some(({ name }) => name === slug)),
    )
    .map((slug) => join(BUILT_IN, slug));
  if (own.length + included.length === 0) throw new Refusal("book.empty", { path: directory });
  return { settings, own, included, known };
}

export const chapterOf = ({ chapters }: Book, files: LessonFiles): Chapter =>
  chapters.find(({ lessons }) => lessons.includes(files)) as Chapter;

export async function loadBook(directory?: string): Promise<Book> {
  const [{ settings, own, included }, builtIn] = await Promise.all([
    readContents(directory),
    readSettings(BUILT_IN),
  ]);
  const { title, summary, include } = settings;
  // An author's lesson may have a built-in one's name by chance, and then has no claim to its place.
  const isNamesake = ({ folder, slug }: LessonFiles) =>
    own.includes(folder) && include !== "all" && !include.includes(slug);
  const loaded = await Promise.all([...own, ...included].map(loadLesson));
  const chapters = chaptersOf(loaded, settings, builtIn, isNamesake);
  const lessons = chapters.flatMap((chapter) => chapter.lessons);
  const routes = settings.routes.length === 0 && include === "all" ? builtIn.routes : settings.routes;
  const langs = LOCALES.filter((lang) => lessons.some(({ text }) => text[lang]));
  return { title, summary, chapters, routes, lessons, langs };
}
