import { extname } from "node:path";
import { Pictures } from "../auto-pictures/pictures.ts";
import { folderOf } from "../book/find-lesson.ts";
import { explained, type LessonFiles, loadLesson, programFor, textIn } from "../book/lesson-files.ts";
import type { RecordOptions } from "../engine/recorder.ts";
import { Examiner } from "../judge/examiner.ts";
import { ampleSteps } from "../judge/lesson.ts";
import { FACTS, type Language, languageOfFile } from "../languages/table.ts";
import type { Input } from "../lesson/define.ts";
import { explainNotes, randomInput, readInput, type Typed } from "../lesson/input.ts";
import type { Locale } from "../locale/locale.ts";
import { Refusal } from "../locale/messages.ts";
import { plain } from "../locale/phrase.ts";
import { LessonRun } from "../run/lesson-run.ts";
import { readText } from "../system/disk.ts";
import type { Program } from "../trace/format.ts";
import { saveRun } from "../trace/saved-file.ts";
import { assignments, type Common, limitsOf } from "./options.ts";
import { mended, recordWithProgress } from "./recording.ts";
import { warn } from "./terminal.ts";

export interface LessonOptions extends Common {
  readonly code?: Language;
  readonly listing?: string;
  readonly random?: string;
  readonly maxSteps?: number;
}

function inputOf(files: LessonFiles, typed: Typed, base: Input | undefined, lang: Locale): Input {
  try {
    return readInput(files.lesson, typed, base, (notes) => warn(plain(explainNotes(notes, lang), lang)));
  } catch (error) {
    throw explained(files, error);
  }
}

export async function openLesson(
  name: string,
  words: readonly string[],
  options: LessonOptions,
  keepChunks = false,
): Promise<{
  files: LessonFiles;
  run: LessonRun;
  examiner: Examiner;
  runOn: (input: Input) => Promise<LessonRun>;
  saved: () => Uint8Array;
}> {
  const { lang, listing } = options;
  const files = await loadLesson(await folderOf(name));
  const written = listing === undefined ? undefined : languageOfFile(listing);
  if (listing && /^\.(c|gaam)$/i.test(extname(listing))) throw new Refusal("cli.listing", { path: listing });
  const { code = written ?? files.language } = options;
  const language = FACTS[code].name;
  if (listing && written && written !== code)
    throw new Refusal("cli.listingCode", { path: listing, language });
  const { lesson } = files;
  const base = options.random === undefined ? undefined : randomInput(lesson, options.random, "--random");
  const input = inputOf(files, assignments(words), base, lang);
  const limits = limitsOf(options);
  const source = listing ? await readText(listing, limits.sourceBytes) : files.listings[code];
  if (source === undefined) throw new Refusal("cli.noListing", { name: files.slug, language });
  const text = textIn(files, options.tellIn ?? lang);
  const readers = (on: Input) => mended({ ...programFor(files, on, code), source }, options);
  const record = (program: Program, steps = limits.steps, more: RecordOptions = {}) =>
    recordWithProgress(program, { limits: { ...limits, steps }, ...more }, lang);
  const examiner = new Examiner(lesson, {
    own: async (on, steps) => {
      const own = programFor(files, on, code in files.listings ? code : files.language);
      return (await recordWithProgress(own, { limits: { steps } }, lang)).trace;
    },
    readers: async (on, steps) => (await record(readers(on), steps)).trace,
  });
  const reference = listing ? await examiner.referenceOn(input) : undefined;
  const { trace, chunks } = await record(readers(input), options.maxSteps ?? ampleSteps(reference), {
    keepChunks,
  });
  return {
    files,
    examiner,
    runOn: async (on) =>
      new LessonRun((await record(readers(on))).trace, lesson, on, text.words, text.lang, { Pictures }),
    run: new LessonRun(trace, lesson, input, text.words, text.lang, { reference, Pictures }),
    saved: () => saveRun(trace.program, chunks, trace.outcome),
  };
}
