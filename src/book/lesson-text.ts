// A lesson's `fa.md` or `en.md`.
import { lstat } from "node:fs/promises";
import { dirname, join } from "node:path";
import querystring from "node:querystring";
import * as v from "valibot";
import { imagesIn, parseArticle } from "../article/document.ts";
import type { Words } from "../lesson/define.ts";
import type { Locale } from "../locale/locale.ts";
import { readBytes } from "../system/disk.ts";
import { type FilePosition, Mistake, readBookFile } from "./mistake.ts";
import { Declared, type DeclaredLesson, declarationIn } from "./plain-lesson.ts";
import { onlyKeys, YamlFile } from "./yaml-file.ts";

export interface LessonText {
  readonly lang: Locale;
  readonly words: Words;
  readonly frontMatter: YamlFile;
  readonly article: string;
  readonly articlePlace: FilePosition;
  /** The pictures that the article shows, by their names in the lesson's folder. */
  readonly images: ReadonlyMap<string, Uint8Array>;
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

/** Only from the lesson's own folder, and never through a link, since they are published. */
async function readImages(article: string, { path, line }: FilePosition): Promise<LessonText["images"]> {
  const images = new Map<string, Uint8Array>();
  // Parsing is slow, and most articles show nothing but their runs.
  if (!/!\[(?![^\]]*\]\(\?)/.test(article)) return images;
  for (const [url, within] of imagesIn(parseArticle(article))) {
    const name = querystring.unescape(url).replace(/^\.\//, "");
    const file = join(dirname(path), name);
    const isImage =
      /^[^/\\%#?]+\.(png|jpe?g|gif|webp|svg)$/i.test(name) &&
      (await lstat(file).catch(() => undefined))?.isFile();
    if (!isImage) throw new Mistake({ path, line: line + within - 1 }, "mistake.image", { name });
    images.set(name, await readBytes(file));
  }
  return images;
}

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
