import type { Input, Lesson, Words } from "../lesson/define.ts";
import {
  callFor,
  formatInput,
  InputRefusal,
  randomInput,
  readInput,
  readStep,
  type Typed,
} from "../lesson/input.ts";
import type { Lang } from "../locale/language.ts";
import { message } from "../locale/messages.ts";
import type { Phrase } from "../locale/phrase.ts";
import { Bundle, type BundleManifest, DownloadFailed, download } from "../record/download.ts";
import { limitsFor } from "../record/limits.ts";
import { browserWorkers } from "../record/browser.ts";
import type { RuntimeFile } from "../record/python/runtime.ts";
import { Recorder } from "../record/recorder.ts";
import { loadRun, UnreadableRun } from "../trace/saved.ts";
import type { Trace } from "../trace/trace.ts";
import { LessonRun } from "./lesson-run.ts";
import { explainOutcome } from "./outcome.ts";
import { type RunSummary, type StepView, Viewer, type ViewRequest } from "./viewer.ts";

/** Addresses are relative to the page. */
export interface ServiceSetup {
  readonly lang: Lang;
  readonly lessonUrl: string;
  readonly words: Words;
  readonly source: string;
  /** The runs that were recorded when the site was built, by their call. */
  readonly runs: Readonly<Record<string, string>>;
  readonly runtime: BundleManifest<RuntimeFile>;
}

/** An input that the reader asks for, and the step at which to open it. */
export type Wish = { readonly step?: string | undefined } & (
  | { readonly typed: Typed; readonly keepOthers?: boolean }
  | { readonly example: string }
  | { readonly seed: string }
);

export interface Granted {
  readonly input: Input;
  readonly fields: Readonly<Record<string, string>>;
  readonly step: number;
  /** What must be downloaded to run it, if it needs Python and Python is not here yet. */
  readonly downloadBytes: number;
}

export interface Refused {
  readonly field: string;
  readonly message: Phrase;
}

export type Progress =
  | { readonly stage: "downloading"; readonly bytes: number; readonly total: number }
  | { readonly stage: "starting" }
  | { readonly stage: "recording"; readonly steps: number };

export type Opened =
  | { readonly run: number; readonly summary: RunSummary; readonly view: StepView }
  | { readonly failure: Phrase }
  | { readonly cancelled: true };

const PROGRESS_MS = 80;

/** The worker that owns the trace. The page asks it for one step at a time, so no run can freeze the page. */
export class LessonService {
  private readonly runtime: Bundle<RuntimeFile>;
  private readonly recorder: Recorder;
  private readonly limits = limitsFor((navigator as { deviceMemory?: number }).deviceMemory);
  private opening = new AbortController();
  protected viewer: Viewer | undefined;
  private run = 0;

  constructor(
    private readonly lesson: Lesson,
    private readonly setup: ServiceSetup,
    protected readonly pageUrl: string,
  ) {
    this.runtime = new Bundle(setup.runtime, pageUrl);
    this.recorder = new Recorder(browserWorkers(this.runtime.workerUrl, this.runtime.files));
  }

  consider(wish: Wish): Granted | Refused {
    const { lesson, setup } = this;
    try {
      const input = this.inputFor(wish);
      const needsPython = !Object.hasOwn(setup.runs, callFor(lesson, input)) && !this.runtime.isLoaded;
      return {
        input,
        fields: formatInput(lesson, input),
        step: wish.step === undefined ? 1 : readStep(wish.step, "step"),
        downloadBytes: needsPython ? this.runtime.bytes : 0,
      };
    } catch (error) {
      if (error instanceof InputRefusal) return { field: error.field, message: error.in(setup.lang) };
      throw error;
    }
  }

  /** Replaces the current run, unless this fails or a later request overtakes it. */
  async open(input: Input, request: ViewRequest, onProgress: (progress: Progress) => void): Promise<Opened> {
    this.opening.abort();
    this.opening = new AbortController();
    const { signal } = this.opening;
    const { lang, words } = this.setup;
    const call = callFor(this.lesson, input);
    const saved = this.setup.runs[call];
    if (saved) this.runtime.cancel();
    try {
      const isCurrent = this.viewer?.run.trace.program.call === call;
      if (!isCurrent) {
        const trace = await (saved ? this.fetchRun(saved, signal) : this.record(call, signal, onProgress));
        signal.throwIfAborted();
        if (trace.outcome.status !== "finished" && trace.stepCount === 0)
          return { failure: explainOutcome(trace.outcome, lang) };
        this.viewer = new Viewer(new LessonRun(trace, this.lesson, input, words, lang));
      }
      const viewer = this.viewer as Viewer;
      return { run: ++this.run, summary: viewer.summary(), view: viewer.view(request) };
    } catch (error) {
      if (signal.aborted) return { cancelled: true };
      if (error instanceof DownloadFailed || error instanceof UnreadableRun) {
        return { failure: message(lang, saved ? "load.runFailed" : "load.failed") };
      }
      return { failure: message(lang, "load.startFailed", { reason: (error as Error).message }) };
    }
  }

  cancel(): void {
    this.opening.abort();
    this.runtime.cancel();
  }

  /** Nothing, if the request was made of a run that has since been replaced. */
  view(run: number, request: ViewRequest): StepView | undefined {
    return run === this.run ? this.viewer?.view(request) : undefined;
  }

  private inputFor(wish: Wish): Input {
    const { lesson } = this;
    if ("seed" in wish) return randomInput(lesson, wish.seed, "random");
    if ("example" in wish) return readInput(lesson, [], lesson.examples[wish.example]);
    return readInput(lesson, wish.typed, wish.keepOthers ? this.viewer?.run.input : undefined);
  }

  private async fetchRun(url: string, signal: AbortSignal): Promise<Trace> {
    return loadRun(await download(new URL(url, this.pageUrl), signal), this.limits.traceBytes);
  }

  private async record(
    call: string,
    signal: AbortSignal,
    onProgress: (progress: Progress) => void,
  ): Promise<Trace> {
    let reportedAt = 0;
    const report = (progress: Progress) => {
      if (signal.aborted || performance.now() - reportedAt < PROGRESS_MS) return;
      reportedAt = performance.now();
      onProgress(progress);
    };
    if (!this.runtime.isLoaded) {
      const total = this.runtime.bytes;
      report({ stage: "downloading", bytes: 0, total });
      await this.runtime.load((bytes) => report({ stage: "downloading", bytes, total }));
    }
    signal.throwIfAborted();
    if (!this.recorder.isWarm) onProgress({ stage: "starting" });
    // A warm run of a small input is over before there is anything to report.
    reportedAt = performance.now() + PROGRESS_MS;
    const program = { language: "python", source: this.setup.source, call } as const;
    const options = {
      limits: this.limits,
      signal,
      onProgress: (steps: number) => report({ stage: "recording", steps }),
    };
    return (await this.recorder.record(program, options)).trace;
  }
}
