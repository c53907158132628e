import { Pictures } from "../auto-pictures/pictures.ts";
import { type LessonFiles, listingPath, programFor, textIn } from "../book/lesson-files.ts";
import { lineOfFunction, Mistake } from "../book/mistake.ts";
import { DEFAULT_LIMITS } from "../engine/limits.ts";
import { recordProgram } from "../languages/node.ts";
import { SHIPPED } from "../languages/shipped.ts";
import type { Language } from "../languages/table.ts";
import type { Input } from "../lesson/define.ts";
import type { Locale } from "../locale/locale.ts";
import { LessonRun } from "../run/lesson-run.ts";
import { explainOutcome } from "../run/outcome.ts";
import { cached, digest } from "../system/cache.ts";
import { type Files, once } from "../system/files.ts";
import type { Program } from "../trace/format.ts";
import { loadRun } from "../trace/saved.ts";
import { saveRun } from "../trace/saved-file.ts";
import type { Trace } from "../trace/trace.ts";

/** Far more than a reader would step through, and soon reached by a listing that loops for ever. */
export const BOOK_LIMITS = { steps: 1_000_000, idleSeconds: 10 };

/** A listing that does not finish is a mistake in the book. */
export function failureIn(
  { outcome, program: { source, call = "" } }: Trace,
  path: string,
): Mistake | undefined {
  if (outcome.status === "finished") return undefined;
  const line = ("line" in outcome && outcome.line) || lineOfFunction(source, call.replace(/\(.*/s, ""));
  return new Mistake({ path, line }, "mistake.run", (lang) => ({
    call,
    reason: explainOutcome(outcome, lang),
  }));
}

/** The runs and the compiled listings that a site ships. Each is made on first need, and kept in the user's cache. */
export class Recordings {
  readonly files: Files = new Map();
  /** One at a time in each language, so that they share an engine. */
  private readonly queues = new Map<Language, Promise<unknown>>();

  /** Adds a run to the site, and returns its path. `blamed` is the file at fault if it fails. */
  add(program: Program, blamed: string): string {
    const name = `${digest(JSON.stringify([SHIPPED[program.language].version, program]))}.gaam`;
    const path = `runs/${name}`;
    if (!this.files.has(path))
      this.files.set(
        path,
        once(() => cached(name, () => this.record(program, blamed))),
      );
    return path;
  }

  addRun(files: LessonFiles, input: Input, source = files.listings[files.language] ?? ""): string {
    return this.add({ ...programFor(files, input), source }, listingPath(files, files.language));
  }

  /** Adds a listing of a lesson to the site as compiled, if its language is. Returns its key and its path. */
  addPrebuilt(
    files: LessonFiles,
    input: Input,
    language: Language,
    source: string,
  ): [string, string] | undefined {
    const program = { ...programFor(files, input, language), source };
    const binary = SHIPPED[language].prebuild?.(program);
    if (!binary) return undefined;
    const path = `runs/${binary.name}`;
    const make = async () => {
      const packed = await binary.make();
      // A listing that fails is a fault in the book, whether it compiles or not.
      await this.record(program, listingPath(files, language));
      if (!packed) throw new Error(`the compiler failed on ${listingPath(files, language)}`);
      return packed;
    };
    if (!this.files.has(path)) this.files.set(path, once(make));
    return [binary.key, path];
  }

  async load(program: Program, blamed: string): Promise<Trace> {
    return loadRun(
      (await this.files.get(this.add(program, blamed))?.()) as BlobPart,
      DEFAULT_LIMITS.traceBytes,
    );
  }

  async open(files: LessonFiles, input: Input, lang: Locale): Promise<LessonRun> {
    const trace = await this.load(programFor(files, input), listingPath(files, files.language));
    const text = textIn(files, lang);
    return new LessonRun(trace, files.lesson, input, text.words, text.lang, { Pictures });
  }

  private async record(program: Program, path: string): Promise<Uint8Array> {
    const recording = Promise.resolve(this.queues.get(program.language)).then(() =>
      recordProgram(program, { keepChunks: true, limits: BOOK_LIMITS }),
    );
    this.queues.set(
      program.language,
      recording.catch(() => {}),
    );
    const { trace, chunks } = await recording;
    const failure = failureIn(trace, path);
    if (failure) throw failure;
    return saveRun(program, chunks, trace.outcome);
  }
}
