import type { Input, Lesson, Words } from "../lesson/define.ts";
import { excerpt } from "../lesson/fields.ts";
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
import { DownloadFailed, download } from "../record/download.ts";
import { countUpTo } from "../trace/column.ts";
import { LANGUAGES, type Language, type Program } from "../trace/format.ts";
import { loadRun, UnreadableRun } from "../trace/saved.ts";
import type { Trace } from "../trace/trace.ts";
import { type Download, type EngineSetup, Engines, type Progress } from "./engines.ts";
import { LessonRun } from "./lesson-run.ts";
import { explainOutcome } from "./outcome.ts";
import { type RunSummary, type StepView, Viewer, type ViewRequest } from "./viewer.ts";

/** Addresses are relative to the page. */
export interface ServiceSetup {
  readonly lang: Lang;
  readonly lessonUrl: string;
  readonly words: Words;
  readonly listings: Readonly<Partial<Record<Language, string>>>;
  /** The Python runs that were recorded when the site was built, by their call. */
  readonly runs: Readonly<Record<string, string>>;
  readonly engines: EngineSetup;
}

/** An input that the reader asks for, the step at which to open it, and the listing if not the one on show. */
export type Wish = { readonly step?: string | undefined; readonly code?: string | undefined } & (
  | { readonly typed: Typed; readonly keepOthers?: boolean }
  | { readonly example: string }
  | { readonly seed: string }
);

export interface Granted {
  readonly input: Input;
  readonly fields: Readonly<Record<string, string>>;
  readonly language: Language;
  /** A number, or an event such as `centre:3`. */
  readonly step: number | string | undefined;
  /** What must be downloaded to run it, if that is large. */
  readonly missing: { readonly what: Download; readonly bytes: number } | undefined;
}

export interface Refused {
  readonly field: string;
  readonly message: Phrase;
}

export type Opened =
  | { readonly run: number; readonly summary: RunSummary; readonly view: StepView }
  | { readonly failure: Phrase }
  | { readonly cancelled: true };

/** The worker that owns the trace. The page asks it for one step at a time, so no run can freeze the page. */
export class LessonService {
  private readonly engines: Engines;
  private opening = new AbortController();
  protected viewer: Viewer | undefined;
  private run = 0;

  constructor(
    private readonly lesson: Lesson,
    private readonly setup: ServiceSetup,
    protected readonly pageUrl: string,
  ) {
    this.engines = new Engines(setup.engines, pageUrl);
  }

  async consider(wish: Wish): Promise<Granted | Refused> {
    const { lesson, setup } = this;
    try {
      const [input, language] = [this.inputFor(wish), this.languageFor(wish)];
      const { step } = wish;
      const isEvent = Object.hasOwn(lesson.events, /^(\w+):\d+$/.exec(step ?? "")?.[1] ?? "");
      const program = this.programFor(input, language);
      return {
        input,
        language,
        fields: formatInput(lesson, input),
        step: step === undefined || isEvent ? step : readStep(step, "step"),
        missing: this.savedRun(program)
          ? undefined
          : await this.engines.missingFor(program, this.opening.signal),
      };
    } catch (error) {
      if (error instanceof InputRefusal) return { field: error.field, message: error.in(setup.lang) };
      throw error;
    }
  }

  /** Replaces the current run, unless this fails or a later request overtakes it. */
  async open(
    { input, language, step }: Granted,
    request: ViewRequest,
    onProgress: (progress: Progress) => void,
  ): Promise<Opened> {
    this.opening.abort();
    this.opening = new AbortController();
    const { signal } = this.opening;
    const { lang, words } = this.setup;
    const program = this.programFor(input, language);
    const saved = this.savedRun(program);
    if (saved) this.engines.cancelDownloads();
    try {
      const before = this.viewer?.run;
      const isSameInput = before?.trace.program.call === program.call;
      if (!isSameInput || before?.trace.program.language !== language) {
        const trace = saved
          ? await this.fetchRun(saved, signal)
          : (await this.engines.record(program, signal, onProgress)).trace;
        signal.throwIfAborted();
        if (trace.outcome.status !== "finished" && trace.stepCount === 0)
          return { failure: explainOutcome(trace.outcome, lang) };
        this.viewer = new Viewer(new LessonRun(trace, this.lesson, input, words, lang));
      }
      const viewer = this.viewer as Viewer;
      const wanted = typeof step === "string" ? viewer.run.stepOfEvent(step) : step;
      const isSwitch = before && isSameInput && before.trace.program.language !== language;
      const at = wanted ?? (isSwitch ? counterpart(before, request.step, viewer.run) : 1);
      return { run: ++this.run, summary: viewer.summary(), view: viewer.view({ ...request, step: at }) };
    } catch (error) {
      if (signal.aborted) return { cancelled: true };
      if (error instanceof DownloadFailed || error instanceof UnreadableRun) {
        return { failure: message(lang, saved || language === "cpp" ? "load.runFailed" : "load.failed") };
      }
      if (language === "cpp") return { failure: message(lang, "load.runFailed") };
      return { failure: message(lang, "load.startFailed", { reason: (error as Error).message }) };
    }
  }

  cancel(): void {
    this.opening.abort();
    this.opening = new AbortController();
    this.engines.cancelDownloads();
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

  private languageFor({ code = this.viewer?.run.trace.program.language ?? "python" }: Wish): Language {
    const choices = LANGUAGES.filter((language) => this.setup.listings[language] !== undefined);
    const language = choices.find((each) => each === code.toLowerCase());
    if (!language)
      throw new InputRefusal("code", "cli.choice", { typed: excerpt(code), choices: choices.join(", ") });
    return language;
  }

  private programFor(input: Input, language: Language): Program {
    return { language, source: this.setup.listings[language] ?? "", call: callFor(this.lesson, input) };
  }

  private savedRun({ language, call = "" }: Program): string | undefined {
    return language === "python" ? this.setup.runs[call] : undefined;
  }

  private async fetchRun(url: string, signal: AbortSignal): Promise<Trace> {
    return loadRun(await download(new URL(url, this.pageUrl), signal), this.engines.limits.traceBytes);
  }
}

/** Where another listing's run has got as far: their steps differ, but their events are the same. */
function counterpart(from: LessonRun, step: number, to: LessonRun): number {
  return to.eventSteps[countUpTo(from.eventSteps, step) - 1] ?? 1;
}
