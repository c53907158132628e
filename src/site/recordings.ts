import { join } from "node:path";
import type { Input } from "../lesson/define.ts";
import { callFor } from "../lesson/input.ts";
import type { Lang } from "../locale/language.ts";
import { Refusal } from "../locale/messages.ts";
import { plain } from "../locale/phrase.ts";
import { cached, digest } from "../record/cache.ts";
import type { Unit } from "../record/cpp/compile/build.ts";
import { type Binary, packBinary } from "../record/cpp/layout.ts";
import { unitFor } from "../record/cpp/recorder.ts";
import { DEFAULT_LIMITS } from "../record/limits.ts";
import { LessonRun } from "../run/lesson-run.ts";
import { binaryName, compile, recorder } from "../run/node.ts";
import { explainOutcome } from "../run/outcome.ts";
import type { Language, Program } from "../trace/format.ts";
import { loadRun, saveRun } from "../trace/saved.ts";
import type { Trace } from "../trace/trace.ts";
import { type LessonFiles, LISTING_FILES } from "./book.ts";
import { pack } from "./bundles.ts";
import { entryPath } from "./client.ts";
import { type Files, once } from "./files.ts";

export function programFor(
  { lesson, listings }: LessonFiles,
  input: Input,
  language: Language = "python",
): Program & { call: string } {
  return { language, source: listings[language] ?? "", call: callFor(lesson, input) };
}

/** The runs and the compiled listings that a site ships. Each is made on first need, and kept in the user's cache. */
export class Recordings {
  readonly files: Files = new Map();
  /** One at a time, so that they share an interpreter. */
  private queue: Promise<unknown> = Promise.resolve();

  /** These workers hold the recorders, so their names change whenever a run could be recorded differently. */
  private readonly recorderVersion = ["python", "compiler", "runner"].map(entryPath);

  /** Adds a run to the site, and returns its path. `blamed` is the file at fault if it fails. */
  add(program: Program, blamed: string): string {
    const name = `${digest(JSON.stringify([this.recorderVersion, program]))}.gaam`;
    const path = `runs/${name}`;
    if (!this.files.has(path))
      this.files.set(
        path,
        once(() => cached(name, () => this.record(program, blamed))),
      );
    return path;
  }

  addRun(files: LessonFiles, input: Input, source = files.listings.python): string {
    return this.add({ ...programFor(files, input), source }, join(files.folder, LISTING_FILES.python));
  }

  /** Adds a lesson's compiled C++ listing to the site. One binary serves all inputs. */
  addBinary(files: LessonFiles, input: Input, source: string): { unit: Unit; path: string } {
    const program = { ...programFor(files, input, "cpp"), source };
    const unit = unitFor(program);
    const path = `runs/${binaryName(unit)}`;
    const make = async () => {
      // A listing that fails is a fault in the book, whether it compiles or not.
      await this.record(program, join(files.folder, LISTING_FILES.cpp));
      return pack(packBinary((await compile(unit, { seconds: DEFAULT_LIMITS.compileSeconds })) as Binary));
    };
    if (!this.files.has(path)) this.files.set(path, once(make));
    return { unit, path };
  }

  async load(program: Program, blamed: string): Promise<Trace> {
    return loadRun(
      (await this.files.get(this.add(program, blamed))?.()) as Uint8Array,
      DEFAULT_LIMITS.traceBytes,
    );
  }

  async open(files: LessonFiles, input: Input, lang: Lang): Promise<LessonRun> {
    const trace = await this.load(programFor(files, input), join(files.folder, LISTING_FILES.python));
    return new LessonRun(trace, files.lesson, input, files.text[lang].words, lang);
  }

  private async record(program: Program, path: string): Promise<Uint8Array> {
    const recording = this.queue.then(() => recorder.record(program, { keepChunks: true }));
    this.queue = recording.catch(() => {});
    const { trace, chunks } = await recording;
    if (trace.outcome.status !== "finished") {
      const reason = `${program.call}: ${plain(explainOutcome(trace.outcome, "en"), "en")}`;
      throw new Refusal("book.fault", { path, reason });
    }
    return saveRun(program, chunks, trace.outcome);
  }
}
