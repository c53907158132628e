// A lesson's `fa.md` or `en.md`.
import * as v from "valibot";
import type { Words } from "../lesson/define.ts";
import type { Locale } from "../locale/locale.ts";
import { type Images, readImages } from "./images.ts";
import { type FilePosition, Mistake, readBookFile } from "./mistake.ts";
import { Declared, type DeclaredLesson, declarationIn } from "./plain-lesson.ts";
import { onlyKeys, YamlFile } from "./yaml-file.ts";

export interface LessonText {
  readonly lang: Locale;
  readonly words: Words;
  readonly frontMatter: YamlFile;
  readonly article: string;
  readonly articlePlace: FilePosition;
  readonly images: Images;
  /** What a lesson with no `lesson.ts` says of its program. */
  readonly declaration?: DeclaredLesson;
}

const sentence = v.string('"…"');
const section = v.optional(v.record(v.string(), sentence, 'name: "…"'), {});
const shared = {
  title: sentence,
  summary: v.optional(sentence, ""),
  chapter: v.optional(sentence),
  keywords: v.optional(v.array(sentence, "[…, …]"), []),
};
const WithCode = onlyKeys({
  ...shared,
  bug: v.optional(onlyKeys({ story: sentence, hint: sentence, solution: sentence })),
  inputs: section,
  examples: section,
  events: section,
  invariants: section,
  say: section,
});
const Plain = onlyKeys({ ...shared, ...Declared.entries });

export async function readLessonText(path: string, lang: Locale, hasCode: boolean): Promise<LessonText> {
  const parts = /^([\s\u200e\u200f]*---[^\S\n]*\n)(.*?)^[\u200e\u200f]*---[^\S\n]*$\n?(.*)/ms.exec(
    await readBookFile(path),
  );
  if (parts?.index !== 0) throw new Mistake({ path, line: 1 }, "mistake.frontMatter");
  const [whole, opening = "", source = "", article = ""] = parts;
  const linesIn = (text: string) => text.split("\n").length;
  const frontMatter = new YamlFile(path, source, linesIn(opening));
  const articlePlace = { path, line: linesIn(whole) - linesIn(article) + 1 };
  const text = { lang, frontMatter, article, articlePlace, images: await readImages(article, articlePlace) };
  if (hasCode) {
    if (/^entry:/m.test(source)) throw new Mistake(frontMatter.placeOf("entry"), "mistake.twoEntries");
    return { ...text, words: frontMatter.read(WithCode) };
  }
  const { title, summary, chapter, keywords, ...declared } = frontMatter.read(Plain);
  const { declaration, labels } = declarationIn(declared, frontMatter);
  const words = { title, summary, chapter, keywords, ...labels, events: {}, invariants: {}, say: {} };
  return { ...text, words, declaration };
}
