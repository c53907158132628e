import { extname, join } from "node:path";
import type { Input } from "../lesson/define.ts";
import { BrokenPremise, randomInput, readInput, type Typed } from "../lesson/input.ts";
import { LANGUAGE_NAMES, type Lang } from "../locale/language.ts";
import { messageText, Refusal } from "../locale/messages.ts";
import { foldTyped } from "../locale/typed.ts";
import { LessonRun } from "../run/lesson-run.ts";
import { BUILT_IN, type LessonFiles, loadLesson, slugsIn } from "../site/book.ts";
import { programFor } from "../site/recordings.ts";
import { readText } from "../site/text-file.ts";
import type { Language } from "../trace/format.ts";
import { languageOf } from "./open-program.ts";
import { assignments, type Common, limitsOf } from "./options.ts";
import { mended, recordWithProgress } from "./recording.ts";

export interface LessonOptions extends Common {
  readonly code?: Language;
  readonly listing?: string;
  readonly random?: string;
}

function inputOf({ lesson, text }: LessonFiles, typed: Typed, base: Input | undefined, lang: Lang): Input {
  try {
    return readInput(lesson, typed, base, (note) =>
      process.stderr.write(`gaam: ${messageText(lang, note)}\n`),
    );
  } catch (error) {
    if (error instanceof BrokenPremise) error.wordsIn = (told) => text[told].words;
    throw error;
  }
}

export async function openLesson(
  name: string,
  words: readonly string[],
  options: LessonOptions,
): Promise<{ files: LessonFiles; run: LessonRun }> {
  const { lang, listing } = options;
  const slugs = await slugsIn(BUILT_IN);
  const slug = slugs.find((each) => each === foldTyped(name).toLowerCase());
  if (!slug) throw new Refusal("cli.lesson", { name, names: slugs.join(", ") });
  const written = listing === undefined ? undefined : languageOf(listing);
  if (listing && /^\.(c|gaam)$/i.test(extname(listing))) throw new Refusal("cli.listing", { path: listing });
  const { code = written ?? "python" } = options;
  const language = LANGUAGE_NAMES[code];
  if (listing && written && written !== code)
    throw new Refusal("cli.listingCode", { path: listing, language });
  const files = await loadLesson(join(BUILT_IN, slug));
  const { lesson } = files;
  const base = options.random === undefined ? undefined : randomInput(lesson, options.random, "--random");
  const input = inputOf(files, assignments(words), base, lang);
  const source = listing ? await readText(listing) : files.listings[code];
  if (source === undefined) throw new Refusal("cli.noListing", { name: slug, language });
  const program = mended({ ...programFor(files, input, code), source }, options);
  const { trace } = await recordWithProgress(program, { limits: limitsOf(options) }, lang);
  return {
    files,
    run: await new LessonRun(trace, lesson, input, files.text[lang].words, lang).withPictures(),
  };
}
