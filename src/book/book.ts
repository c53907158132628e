// A folder of lesson folders, and its `book.yaml`.
import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import * as v from "valibot";
import { CHAPTERS } from "../lesson/define.ts";
import { LOCALES, type Locale } from "../locale/locale.ts";
import { messageText, Refusal } from "../locale/messages.ts";
import { packageRoot } from "../system/package.ts";
import { isLesson, type LessonFiles, loadLesson, textIn } from "./lesson-files.ts";
import { Mistake, readBookFile } from "./mistake.ts";
import { onlyKeys, YamlFile } from "./yaml-file.ts";

type ByLocale = Partial<Record<Locale, string>>;

export interface Book {
  /** In reading order. */
  readonly lessons: readonly LessonFiles[];
  /** Those that some lesson is written in. */
  readonly langs: readonly Locale[];
  readonly title: ByLocale;
  readonly summary: ByLocale;
}

export const BUILT_IN = fileURLToPath(new URL("lessons", packageRoot));
const SETTINGS = ["book.yaml", "book.yml"];

const translated = v.optional(
  v.pipe(
    v.union(
      [v.string(), onlyKeys({ fa: v.optional(v.string()), en: v.optional(v.string()) })],
      "{ fa: …, en: … }",
    ),
    v.transform(
      (given): ByLocale =>
        typeof given === "string"
          ? { fa: given, en: given }
          : { fa: given.fa ?? given.en, en: given.en ?? given.fa },
    ),
  ),
  {},
);
const Settings = onlyKeys({
  title: translated,
  summary: translated,
  include: v.optional(v.union([v.literal("all"), v.array(v.string())], "[bfs, dfs]"), []),
});

export async function slugsIn(directory: string): Promise<string[]> {
  const names = await readdir(directory).catch(() => {
    throw new Refusal("file.missing", { path: directory });
  });
  return names.filter((name) => !name.startsWith(".") && isLesson(join(directory, name))).sort();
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

/** A book's settings, and its lessons' folders: its own, and the built-in ones that it includes. One lesson is a book too. */
export async function readContents(
  directory = BUILT_IN,
): Promise<Pick<Book, "title" | "summary"> & { own: string[]; included: string[] }> {
  const path = SETTINGS.map((name) => join(directory, name)).find(existsSync);
  const file = new YamlFile(path ?? directory, path ? await readBookFile(path) : "");
  const { include, ...names } = file.read(Settings);
  const [slugs, builtIn] = await Promise.all([slugsIn(directory), slugsIn(BUILT_IN)]);
  if (!isLesson(directory)) await refuseNested(directory);
  const wanted = include === "all" ? builtIn : include;
  const unknown = wanted.findIndex((slug) => !builtIn.includes(slug));
  if (unknown >= 0)
    throw new Mistake(file.placeOf("include", unknown), "mistake.include", {
      name: wanted[unknown] ?? "",
      names: builtIn.join(", "),
    });
  const own =
    slugs.length === 0 && isLesson(directory) ? [directory] : slugs.map((slug) => join(directory, slug));
  const included = builtIn
    .filter((slug) => wanted.includes(slug) && !slugs.includes(slug))
    .map((slug) => join(BUILT_IN, slug));
  if (own.length + included.length === 0) throw new Refusal("book.empty", { path: directory });
  return { ...names, own, included };
}

const isBuiltIn = (chapter: string | undefined): chapter is (typeof CHAPTERS)[number] =>
  CHAPTERS.includes(chapter as never);

/** One of the built-in chapters, by its id, or one that the lesson's words give a title to. */
export function chapterOf(files: LessonFiles, lang: Locale): { id: string; title: string } {
  const [titled, id = files.lesson.chapter] = [lang, "fa" as const].map(
    (each) => textIn(files, each).words.chapter,
  );
  if (isBuiltIn(id)) return { id, title: messageText(lang, `chapter.${id}`) };
  return {
    id: `chapter-${id ?? ""}`.replace(/\s+/g, "-"),
    title: titled ?? id ?? messageText(lang, "lessons"),
  };
}

/** A book's own chapters come first, in the order of their first lessons. */
function inOrder(lessons: readonly LessonFiles[]): LessonFiles[] {
  const placeOf = ({ lesson }: LessonFiles) => lesson.place ?? Number.MAX_SAFE_INTEGER;
  const placed = lessons.toSorted((a, b) => placeOf(a) - placeOf(b));
  const idOf = (files: LessonFiles) => chapterOf(files, "fa").id;
  const chapters = [...placed.map(idOf).filter((id) => !isBuiltIn(id)), ...CHAPTERS];
  return placed.sort((a, b) => chapters.indexOf(idOf(a)) - chapters.indexOf(idOf(b)));
}

export async function loadBook(directory?: string): Promise<Book> {
  const { own, included, ...names } = await readContents(directory);
  const lessons = inOrder(await Promise.all([...own, ...included].map(loadLesson)));
  return { ...names, lessons, langs: LOCALES.filter((lang) => lessons.some(({ text }) => text[lang])) };
}
