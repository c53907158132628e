import { type LessonFiles, listingPath, programFor, textIn } from "../book/lesson-files.ts";
import { lineOfFunction, Mistake } from "../book/mistake.ts";
import { pack } from "../engine/downloads/packed.ts";
import { DEFAULT_LIMITS } from "../engine/limits.ts";
import type { Unit } from "../languages/cpp/compile/build.ts";
import { type Binary, packBinary } from "../languages/cpp/layout.ts";
import { unitFor } from "../languages/cpp/recorder.ts";
import { binaryName, compile, recorder } from "../languages/node.ts";
import type { Input } from "../lesson/define.ts";
import type { Locale } from "../locale/locale.ts";
import { LessonRun } from "../run/lesson-run.ts";
import { explainOutcome } from "../run/outcome.ts";
import { cached, digest } from "../system/cache.ts";
import { type Files, once } from "../system/files.ts";
import type { Program } from "../trace/format.ts";
import { loadRun, saveRun } from "../trace/saved.ts";
import type { Trace } from "../trace/trace.ts";
import { entryPath } from "./client.ts";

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

  addRun(files: LessonFiles, input: Input, source = files.listings[files.language] ?? ""): string {
    return this.add({ ...programFor(files, input), source }, listingPath(files, files.language));
  }

  /** Adds a lesson's compiled C++ listing to the site. One binary serves all inputs. */
  addBinary(files: LessonFiles, input: Input, source: string): { unit: Unit; path: string } {
    const program = { ...programFor(files, input, "cpp"), source };
    const unit = unitFor(program);
    const path = `runs/${binaryName(unit)}`;
    const make = async () => {
      // A listing that fails is a fault in the book, whether it compiles or not.
      await this.record(program, listingPath(files, "cpp"));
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

  async open(files: LessonFiles, input: Input, lang: Locale): Promise<LessonRun> {
    const trace = await this.load(programFor(files, input), listingPath(files, files.language));
    const text = textIn(files, lang);
    return new LessonRun(trace, files.lesson, input, text.words, text.lang).withPictures();
  }

  private async record(program: Program, path: string): Promise<Uint8Array> {
    const recording = this.queue.then(() =>
      recorder.record(program, { keepChunks: true, limits: BOOK_LIMITS }),
    );
    this.queue = recording.catch(() => {});
    const { trace, chunks } = await recording;
    const failure = failureIn(trace, path);
    if (failure) throw failure;
    return saveRun(program, chunks, trace.outcome);
  }
}
