import { extname, join } from "node:path";
import { BUILT_IN, slugsIn } from "../book/book.ts";
import {
  explained,
  isLesson,
  type LessonFiles,
  loadLesson,
  programFor,
  textIn,
} from "../book/lesson-files.ts";
import type { Input } from "../lesson/define.ts";
import { randomInput, readInput, type Typed } from "../lesson/input.ts";
import { LANGUAGE_NAMES, type Lang } from "../locale/language.ts";
import { messageText, Refusal } from "../locale/messages.ts";
import { foldTyped } from "../locale/typed.ts";
import { readText } from "../run/disk.ts";
import { LessonRun } from "../run/lesson-run.ts";
import type { Language } from "../trace/format.ts";
import { saveRun } from "../trace/saved.ts";
import { languageOf } from "./open-program.ts";
import { assignments, type Common, limitsOf } from "./options.ts";
import { mended, recordWithProgress } from "./recording.ts";

export interface LessonOptions extends Common {
  readonly code?: Language;
  readonly listing?: string;
  readonly random?: string;
}

function inputOf(files: LessonFiles, typed: Typed, base: Input | undefined, lang: Lang): Input {
  try {
    return readInput(files.lesson, typed, base, (note) =>
      process.stderr.write(`gaam: ${messageText(lang, note)}\n`),
    );
  } catch (error) {
    throw explained(files, error);
  }
}

/** A lesson's folder, or else a built-in lesson's name. */
async function folderOf(name: string): Promise<string> {
  if (isLesson(name)) return name;
  const slugs = await slugsIn(BUILT_IN);
  const slug = slugs.find((each) => each === foldTyped(name).toLowerCase());
  if (!slug) throw new Refusal("cli.lesson", { name, names: slugs.join(", ") });
  return join(BUILT_IN, slug);
}

export async function openLesson(
  name: string,
  words: readonly string[],
  options: LessonOptions,
  keepChunks = false,
): Promise<{ files: LessonFiles; run: LessonRun; saved: () => Uint8Array }> {
  const { lang, listing } = options;
  const files = await loadLesson(await folderOf(name));
  const written = listing === undefined ? undefined : languageOf(listing);
  if (listing && /^\.(c|gaam)$/i.test(extname(listing))) throw new Refusal("cli.listing", { path: listing });
  const { code = written ?? files.language } = options;
  const language = LANGUAGE_NAMES[code];
  if (listing && written && written !== code)
    throw new Refusal("cli.listingCode", { path: listing, language });
  const { lesson } = files;
  const base = options.random === undefined ? undefined : randomInput(lesson, options.random, "--random");
  const input = inputOf(files, assignments(words), base, lang);
  const source = listing ? await readText(listing) : files.listings[code];
  if (source === undefined) throw new Refusal("cli.noListing", { name: files.slug, language });
  const program = mended({ ...programFor(files, input, code), source }, options);
  const { trace, chunks } = await recordWithProgress(
    program,
    { limits: limitsOf(options), keepChunks },
    lang,
  );
  const text = textIn(files, options.tellIn ?? lang);
  return {
    files,
    run: await new LessonRun(trace, lesson, input, text.words, text.lang).withPictures(),
    saved: () => saveRun(program, chunks, trace.outcome),
  };
}
