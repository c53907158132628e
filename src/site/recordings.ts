import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import envPaths from "env-paths";
import type { Input } from "../lesson/define.ts";
import { callFor } from "../lesson/input.ts";
import type { Lang } from "../locale/language.ts";
import { Refusal } from "../locale/messages.ts";
import { plain } from "../locale/phrase.ts";
import { DEFAULT_LIMITS } from "../record/limits.ts";
import { LessonRun } from "../run/lesson-run.ts";
import { explainOutcome } from "../run/narrate.ts";
import { recorder } from "../run/node.ts";
import type { Program } from "../trace/format.ts";
import { loadRun, saveRun } from "../trace/saved.ts";
import type { LessonFiles } from "./book.ts";
import { digest, type Files, once } from "./client.ts";

export function programFor({ lesson, listing }: LessonFiles, input: Input): Program & { call: string } {
  return { language: "python", source: listing, call: callFor(lesson, input) };
}

/** The runs that a site ships. Each is recorded on first need, and kept in the user's cache. */
export class Recordings {
  readonly files: Files = new Map();
  private readonly cache = join(envPaths("gaam", { suffix: "" }).cache, "runs");
  /** One at a time, so that they share an interpreter. */
  private queue: Promise<unknown> = Promise.resolve();

  /** `recorderVersion` changes whenever the same program could be recorded differently. */
  constructor(private readonly recorderVersion: string) {}

  /** Adds a run to the site, and returns its path. */
  add(files: LessonFiles, input: Input): string {
    const program = programFor(files, input);
    const name = `${digest(JSON.stringify([this.recorderVersion, program]))}.gaam`;
    const path = `runs/${name}`;
    if (!this.files.has(path)) {
      const cached = join(this.cache, name);
      this.files.set(
        path,
        once(() => readCached(cached).catch(() => this.record(files, program, cached))),
      );
    }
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

  private async record(files: LessonFiles, program: Program, cached: string): Promise<Uint8Array> {
    const recording = this.queue.then(() => recorder.record(program, { keepChunks: true }));
    this.queue = recording.catch(() => {});
    const { trace, chunks } = await recording;
    if (trace.outcome.status !== "finished") {
      const reason = `${program.call}: ${plain(explainOutcome(trace.outcome, "en"), "en")}`;
      throw new Refusal("book.fault", { path: join(files.folder, "listing.py"), reason });
    }
    const bytes = saveRun(program, chunks, trace.outcome);
    try {
      await mkdir(this.cache, { recursive: true });
      await writeFile(`${cached}.${process.pid}`, bytes);
      await rename(`${cached}.${process.pid}`, cached);
    } catch {
      // Without a cache the next build is only slower.
    }
    return bytes;
  }
}

async function readCached(path: string): Promise<Uint8Array> {
  const bytes = await readFile(path);
  loadRun(bytes, DEFAULT_LIMITS.traceBytes);
  return bytes;
}
