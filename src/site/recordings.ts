import { join } from "node:path";
import type { Input } from "../lesson/define.ts";
import { callFor } from "../lesson/input.ts";
import type { Lang } from "../locale/language.ts";
import { Refusal } from "../locale/messages.ts";
import { plain } from "../locale/phrase.ts";
import { DEFAULT_LIMITS } from "../record/limits.ts";
import { LessonRun } from "../run/lesson-run.ts";
import { explainOutcome } from "../run/outcome.ts";
import { recorder } from "../run/node.ts";
import type { Program } from "../trace/format.ts";
import { loadRun, saveRun } from "../trace/saved.ts";
import type { LessonFiles } from "./book.ts";
import { cached, digest } from "../record/cache.ts";
import { entryPath } from "./client.ts";
import { type Files, once } from "./files.ts";

export function programFor({ lesson, listing }: LessonFiles, input: Input): Program & { call: string } {
  return { language: "python", source: listing, call: callFor(lesson, input) };
}

/** The runs that a site ships. Each is recorded on first need, and kept in the user's cache. */
export class Recordings {
  readonly files: Files = new Map();
  /** One at a time, so that they share an interpreter. */
  private queue: Promise<unknown> = Promise.resolve();

  /** The Python worker holds the recorder, so its name changes whenever a run could be recorded differently. */
  private readonly recorderVersion = entryPath("python");

  /** Adds a run to the site, and returns its path. */
  add(files: LessonFiles, input: Input): string {
    const program = programFor(files, input);
    const name = `${digest(JSON.stringify([this.recorderVersion, program]))}.gaam`;
    const path = `runs/${name}`;
    if (!this.files.has(path))
      this.files.set(
        path,
        once(() => cached(name, () => this.record(files, program))),
      );
    return path;
  }

  async open(files: LessonFiles, input: Input, lang: Lang): Promise<LessonRun> {
    const bytes = (await this.files.get(this.add(files, input))?.()) as Uint8Array;
    return new LessonRun(
      loadRun(bytes, DEFAULT_LIMITS.traceBytes),
      files.lesson,
      input,
      files.text[lang].words,
      lang,
    );
  }

  private async record(files: LessonFiles, program: Program): Promise<Uint8Array> {
    const recording = this.queue.then(() => recorder.record(program, { keepChunks: true }));
    this.queue = recording.catch(() => {});
    const { trace, chunks } = await recording;
    if (trace.outcome.status !== "finished") {
      const reason = `${program.call}: ${plain(explainOutcome(trace.outcome, "en"), "en")}`;
      throw new Refusal("book.fault", { path: join(files.folder, "listing.py"), reason });
    }
    return saveRun(program, chunks, trace.outcome);
  }
}
