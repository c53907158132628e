import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { DEFAULT_LANGUAGE, FACTS, LANGUAGES, type Language, type Sources } from "../languages/table.ts";
import type { Input } from "../lesson/define.ts";
import { BrokenPremise, callFor, InputRefusal, readInput, type Typed } from "../lesson/input.ts";
import { LOCALES, type Locale } from "../locale/locale.ts";
import type { Values } from "../locale/phrase.ts";
import type { LessonRun } from "../run/lesson-run.ts";
import type { Program } from "../trace/format.ts";
import { type LessonCode, loadLessonCode } from "./lesson-code.ts";
import { type LessonText, readLessonText } from "./lesson-text.ts";
import { Mistake, readBookFile } from "./mistake.ts";
import { checkNames } from "./names.ts";
import { codeFor } from "./plain-lesson.ts";
import { loadProblem, type ProblemFiles } from "./problem-files.ts";

/** A lesson's folder, read and bundled. */
export interface LessonFiles extends LessonCode {
  readonly slug: string;
  readonly folder: string;
  readonly listings: Sources;
  /** Of the listing that it opens with. */
  readonly language: Language;
  /** The listings with the lesson's bug in them. */
  readonly broken: Sources | undefined;
  readonly text: Partial<Record<Locale, LessonText>>;
  readonly problem: ProblemFiles | undefined;
}

export const listingFile = (language: Language): string => `listing${FACTS[language].endings[0]}`;
const CODE = "lesson.ts";

/** A lesson's address is beside these pages'. */
export const isSlug = (name: string): boolean =>
  /^[\p{L}\p{N}][\p{L}\p{N}\u200c_-]{0,79}$/u.test(name) && !/^(playground|offline)$/i.test(name);

export const isLesson = (folder: string): boolean =>
  [CODE, ...LANGUAGES.map(listingFile), ...LOCALES.map((lang) => `${lang}.md`)].some((name) =>
    existsSync(join(folder, name)),
  );

/** In that language if it has it, and else in the one that it has. */
export const textIn = ({ text }: LessonFiles, lang: Locale): LessonText =>
  text[lang] ?? (Object.values(text)[0] as LessonText);

export const listingPath = ({ folder }: Pick<LessonFiles, "folder">, language: Language): string =>
  join(folder, listingFile(language));

export function programFor(
  files: LessonFiles,
  input: Input,
  language = files.language,
): Program & { call: string } {
  return { language, source: files.listings[language] ?? "", call: callFor(files.lesson, input) };
}

/** Gives a refusal the lesson's words for its reason. */
export function explained(files: LessonFiles, error: unknown): unknown {
  if (error instanceof BrokenPremise) error.wordsIn = (lang) => textIn(files, lang).words;
  return error;
}

/** Inputs that the lesson's author wrote. If they are refused, `blame` makes the mistake from the reason. */
export function authorsInput(
  files: LessonFiles,
  typed: () => Typed,
  blame: (reason: (lang: Locale) => Values) => Mistake,
): Input {
  try {
    return readInput(files.lesson, typed());
  } catch (error) {
    if (!(explained(files, error) instanceof InputRefusal)) throw files.mistakeFor(error);
    throw blame((lang) => ({ reason: (error as InputRefusal).in(lang) }));
  }
}

/** Values from the lesson's code, held to the same bounds as a reader's. `source` is the name that gave them. */
export function withinBounds(files: LessonFiles, values: Input, source: string): Input {
  const { inputs } = files.lesson;
  return authorsInput(
    files,
    () => Object.entries(values).map(([name, value]) => [name, inputs[name]?.format(value) ?? ""]),
    (reason) => new Mistake(files.placeOf(source), "mistake.value", reason),
  );
}

/** A named example, or with no name the default input. */
export function exampleOf(files: LessonFiles, name = ""): Input {
  const { inputs, examples } = files.lesson;
  const defaults = Object.fromEntries(Object.entries(inputs).map(([input, { initial }]) => [input, initial]));
  const values = name ? examples[name] : defaults;
  if (values) return withinBounds(files, values, name || "inputs");
  throw new Mistake(files.placeOf("example"), "mistake.unknownKey", {
    name,
    example: Object.keys(examples).join(", "),
  });
}

/** What the lesson's code threw on a run of its own listing is the author's to mend. */
export function rethrowLessonErrors(files: LessonFiles, run: LessonRun): void {
  for (const error of run.thrown) throw files.mistakeFor(error);
}

function withBug({ lesson: { bug }, placeOf }: LessonCode, listings: Sources): Sources | undefined {
  const planted = (Object.keys(listings) as Language[]).map((language) => {
    const [right = "", wrong = ""] = bug?.[language] ?? [];
    const pieces = listings[language]?.split(right) ?? [];
    if (bug && (!right || pieces.length !== 2))
      throw new Mistake(placeOf("bug"), "mistake.bug", {
        name: `bug.${language}`,
        path: listingFile(language),
      });
    return [language, pieces.join(wrong)];
  });
  return bug && Object.fromEntries(planted);
}

function plainCode([first, second]: readonly LessonText[]): Promise<LessonCode> {
  const [code = "", other = code] = [first, second].flatMap((text) =>
    text?.declaration ? codeFor(text.declaration) : [],
  );
  const { frontMatter } = second ?? (first as LessonText);
  if (code !== other) throw new Mistake(frontMatter.placeOf("inputs"), "mistake.twoPrograms");
  const placeOf = (name: string) => frontMatter.placeOf(name);
  return loadLessonCode(placeOf("entry").path, code).then((loaded) => ({ ...loaded, placeOf }));
}

export async function loadLesson(folder: string): Promise<LessonFiles> {
  const slug = basename(resolve(folder));
  const has = (name: string) => existsSync(join(folder, name));
  const langs = LOCALES.filter((lang) => has(`${lang}.md`));
  const languages = LANGUAGES.filter((language) => has(listingFile(language)));
  const [language] = languages;
  if (!isSlug(slug)) throw new Mistake({ path: folder, line: 1 }, "mistake.slug", { name: slug });
  if (!language)
    throw new Mistake({ path: listingPath({ folder }, DEFAULT_LANGUAGE), line: 1 }, "mistake.noListing", {
      names: LANGUAGES.map(listingFile).join(", "),
    });
  if (langs.length === 0) throw new Mistake({ path: join(folder, "en.md"), line: 1 }, "mistake.noText");
  const texts = await Promise.all(
    langs.map((lang) => readLessonText(join(folder, `${lang}.md`), lang, has(CODE))),
  );
  const sources = languages.map(async (each) => [each, await readBookFile(listingPath({ folder }, each))]);
  const listings: Sources = Object.fromEntries(await Promise.all(sources));
  const code = await (has(CODE) ? loadLessonCode(join(folder, CODE)) : plainCode(texts));
  for (const each of languages)
    checkNames(code, { language: each, source: listings[each] ?? "" }, listingFile(each));
  const text = Object.fromEntries(texts.map((each) => [each.lang, each]));
  const problem = await loadProblem(folder);
  return { ...code, slug, folder, listings, language, broken: withBug(code, listings), text, problem };
}
