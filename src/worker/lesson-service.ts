import type { EngineHost } from "../engine/engine.ts";
import { Examiner, type RepairVerdict } from "../judge/examiner.ts";
import { ampleSteps, MOST_STEPS, type Reference } from "../judge/lesson.ts";
import type { Missing } from "../languages/browser.ts";
import type { Tokens } from "../languages/highlight.ts";
import { LANGUAGES, type Language, type Sources } from "../languages/table.ts";
import type { Input, Lesson, Solver, Words } from "../lesson/define.ts";
import type { EdgeList } from "../lesson/edge-list.ts";
import type { FieldBounds, Sketch } from "../lesson/fields.ts";
import {
  Ambiguous,
  BrokenPremise,
  callFor,
  explainNotes,
  formatInput,
  InputRefusal,
  randomInput,
  readInput,
  readStep,
  type Typed,
} from "../lesson/input.ts";
import { message } from "../locale/messages.ts";
import type { Phrase } from "../locale/phrase.ts";
import { excerpt } from "../locale/typed.ts";
import type { OtherRuns } from "../print/exporter.ts";
import { type Counterexample, counterexampleFrom } from "../run/findings.ts";
import { LessonRun, picturesFor } from "../run/lesson-run.ts";
import { type Marked, type Posed, type Prediction, Quiz } from "../run/quiz.ts";
import type { Run } from "../run/run.ts";
import type { Spot } from "../scene/scene.ts";
import { countUpTo } from "../trace/column.ts";
import type { Program } from "../trace/format.ts";
import type { Trace } from "../trace/trace.ts";
import type { JobResult, JobSignals } from "./jobs.ts";
import { type OnProgress, type Opened, RunService, type ServiceSetup } from "./service.ts";
import { type RunSummary, Viewer, type ViewRequest } from "./viewer.ts";

export type { EdgeList, FieldBounds, Input, Reference, Sketch, Solver, Typed, Words };

export interface LessonSetup extends ServiceSetup {
  readonly lessonUrl: string;
  readonly words: Words;
  readonly sources: Sources;
  readonly listings: Readonly<Record<string, readonly Tokens[]>>;
  /** The runs of its first listing that were recorded when the site was built, by their call. */
  readonly runs: Readonly<Record<string, string>>;
  /** The broken listings, the example that shows their fault, and its recorded run. */
  readonly bug?: { readonly sources: Sources; readonly example: string; readonly runs: LessonSetup["runs"] };
}

/** An input that the reader asks for, the step at which to open it, and the listing if not the one on show. */
export type InputRequest = { readonly step?: string | undefined; readonly code?: string | undefined } & (
  | { readonly typed: Typed; readonly keepOthers?: boolean }
  /** In place of those on show. */
  | { readonly values: Input }
  | { readonly example: string }
  | { readonly seed: string }
);

export interface AcceptedInput {
  readonly input: Input;
  readonly fields: Readonly<Record<string, string>>;
  readonly program: Program;
  /** A number, or an event such as `centre:3`. */
  readonly step: number | string | undefined;
  readonly missing: Missing | undefined;
  /** How some typed text was taken, if that could surprise the reader. */
  readonly note: Phrase | undefined;
}

export interface RefusedInput {
  readonly field: string;
  readonly message: Phrase;
  /** The ways to read text that has more than one. */
  readonly choices?: readonly { readonly how: Phrase; readonly typed: Typed }[];
}

export class LessonService extends RunService<LessonRun> {
  private input: Input | undefined;

  constructor(
    private readonly lesson: Lesson,
    private readonly setup: LessonSetup,
    host: EngineHost,
  ) {
    super(setup, host);
  }

  /**
   * `edits` are the reader's own listings, which run in place of the lesson's. `onShow` is the page's run,
   * of which a worker that replaces a dead one knows nothing.
   */
  async consider(
    request: InputRequest,
    edits: Sources = {},
    onShow?: Pick<RunSummary, "input" | "language">,
  ): Promise<AcceptedInput | RefusedInput> {
    const { lesson, setup } = this;
    try {
      this.input ??= onShow && readInput(lesson, Object.entries(onShow.input));
      let note: Phrase | undefined;
      const input = this.inputFor(request, (notes) => {
        note = explainNotes(notes, setup.lang);
      });
      const language = this.languageFor(request.code ?? onShow?.language);
      const { step } = request;
      const isEvent = Object.hasOwn(lesson.events, /^(\w+):\d+$/.exec(step ?? "")?.[1] ?? "");
      const program = {
        language,
        source: edits[language] ?? setup.sources[language] ?? "",
        call: callFor(lesson, input),
      };
      return {
        input,
        program,
        note,
        fields: formatInput(lesson, input),
        step: step === undefined || isEvent ? step : readStep(step, "step"),
        missing: this.savedRun(program) ? undefined : await (await this.engines()).missingFor(program),
      };
    } catch (error) {
      if (error instanceof Ambiguous) {
        const choices = error.readings.map(({ notes, typed }) => ({
          how: explainNotes(notes, setup.lang),
          typed,
        }));
        return { field: error.field, message: message(setup.lang, error.key, error.values), choices };
      }
      if (error instanceof BrokenPremise) error.wordsIn = () => setup.words;
      if (error instanceof InputRefusal) return { field: error.field, message: error.in(setup.lang) };
      throw error;
    }
  }

  open(
    { input, program, step }: AcceptedInput,
    request: ViewRequest,
    onProgress: OnProgress,
  ): Promise<Opened> {
    return this.jobs.run("open", async (job) => {
      const before = this.viewer;
      const { source, call } = before?.run.trace.program ?? {};
      let viewer = before as Viewer<LessonRun>;
      if (source !== program.source || call !== program.call) {
        const reference = this.isOurs(program)
          ? undefined
          : await this.examiner(program, job, onProgress).referenceOn(input);
        const trace = await this.traceOf(program, { ...job, onProgress, steps: ampleSteps(reference) });
        if (trace.stepCount === 0) return this.emptyRun(trace);
        const Pictures = await picturesFor(this.lesson, program);
        const run = new LessonRun(trace, this.lesson, input, this.setup.words, this.lang, {
          reference,
          Pictures,
        });
        viewer = new Viewer(run, await this.listingOf(program));
      }
      job.signal.throwIfAborted();
      this.input = input;
      const { run } = viewer;
      const wanted = typeof step === "string" ? run.stepOfEvent(step) : step;
      const kept =
        before && call === program.call && source !== program.source
          ? counterpart(before.run, request.step, run)
          : 1;
      return this.show(viewer, { ...request, step: wanted ?? run.firstWrongStep ?? kept });
    });
  }

  /** The input of the run on show, and where its picture has put things. */
  onShow(): { input: Input; spots: readonly Spot[] } | undefined {
    const run = this.viewer?.run;
    return run && { input: run.input, spots: run.picture(1).spots ?? [] };
  }

  questionAfter(step: number): Posed | undefined {
    return new Quiz(this.shown).after(step);
  }

  mark(step: number, given: Prediction | undefined): Marked {
    return new Quiz(this.shown).mark(step, given);
  }

  /** Tries the listing on show on many inputs, as a repair of the broken one. */
  checkRepair(onProgress: OnProgress): Promise<JobResult<RepairVerdict>> {
    const { input, judgement } = this.shown;
    return this.trying(onProgress, (examiner, onTried) => examiner.judgeRepair(input, judgement, onTried));
  }

  /** Looks for an input on which the listing on show is rejected. */
  tryOthers(onProgress: OnProgress): Promise<JobResult<{ tried: number; found?: Counterexample }>> {
    return this.trying(onProgress, async (examiner, onTried) => {
      const { tried, rejected } = await examiner.tryMany(onTried);
      return { tried, found: rejected && counterexampleFrom(rejected, this.setup.words, this.lang) };
    });
  }

  /** The lesson's own listings ask the same questions, so one that needs no download is taken. */
  otherRuns(): OtherRuns {
    const programOn = async (input: Input) => {
      const { program } = this.shown.trace;
      const own = LANGUAGES.flatMap((language) =>
        this.setup.sources[language] ? { language, source: this.setup.sources[language] } : [],
      );
      const choices = [program, ...(this.isOurs(program) ? own : [])].map((each) => ({
        ...each,
        call: callFor(this.lesson, input),
      }));
      const engines = await this.engines();
      const sizes = await Promise.all(
        choices.map(async (each) => (await engines.missingFor(each))?.total ?? 0),
      );
      const bytes = Math.min(...sizes);
      return { program: choices[sizes.indexOf(bytes)] as Program, bytes };
    };
    return {
      missingBytes: async () => (await programOn(this.shown.input)).bytes,
      open: async (input, signal) => {
        const { program } = await programOn(input);
        const trace = await this.traceOf(program, {
          signal,
          stop: signal,
          onProgress() {},
          steps: MOST_STEPS,
        });
        const Pictures = await picturesFor(this.lesson, program);
        return new LessonRun(trace, this.lesson, input, this.setup.words, this.lang, { Pictures });
      },
    };
  }

  private get shown(): LessonRun {
    return (this.viewer as Viewer<LessonRun>).run;
  }

  private trying<T>(
    onProgress: OnProgress,
    work: (examiner: Examiner, onTried: (count: number) => void) => Promise<T>,
  ): Promise<JobResult<T>> {
    const { program } = this.shown.trace;
    const downloads: OnProgress = (progress) => progress.stage === "downloading" && onProgress(progress);
    return this.jobs.run("trial", (job) =>
      work(this.examiner(program, job, downloads), (count) => onProgress({ stage: "checking", count })),
    );
  }

  private examiner({ language, source }: Program, job: JobSignals, onProgress: OnProgress): Examiner {
    const recorderOf = (listing: string) => (input: Input, steps?: number) =>
      this.traceOf(
        { language, source: listing, call: callFor(this.lesson, input) },
        { ...job, onProgress, steps },
      );
    const own = recorderOf(this.setup.sources[language] ?? "");
    return new Examiner(this.lesson, { own, readers: recorderOf(source) });
  }

  private async traceOf(
    program: Program,
    { onProgress, steps, ...how }: JobSignals & { onProgress: OnProgress; steps: number | undefined },
  ): Promise<Trace> {
    const saved = this.savedRun(program);
    if (saved) return this.fetchRun(saved, how.signal);
    const engines = await this.engines();
    return (
      await engines.record(program, {
        ...how,
        limits: steps ? { steps } : {},
        onProgress: (progress) => onProgress(progress),
      })
    ).trace;
  }

  private inputFor(request: InputRequest, onNotes: Parameters<typeof readInput>[3]): Input {
    const { lesson } = this;
    if ("seed" in request) return randomInput(lesson, request.seed, "random");
    if ("values" in request) {
      const typed = Object.entries(formatInput(lesson, request.values)).filter(
        ([name]) => name in request.values,
      );
      return readInput(lesson, typed, this.input);
    }
    if ("example" in request) return readInput(lesson, [], lesson.examples[request.example]);
    return readInput(lesson, request.typed, request.keepOthers ? this.input : undefined, onNotes);
  }

  private get firstLanguage(): Language {
    return Object.keys(this.setup.sources)[0] as Language;
  }

  private languageFor(
    code: string = this.viewer?.run.trace.program.language ?? this.firstLanguage,
  ): Language {
    const choices = LANGUAGES.filter((language) => this.setup.sources[language] !== undefined);
    const language = choices.find((each) => each === code.toLowerCase());
    if (!language)
      throw new InputRefusal("code", "input.choice", { typed: excerpt(code), choices: choices.join(", ") });
    return language;
  }

  /** The highlighter is loaded only for a listing that the reader has changed. */
  private async listingOf(program: Program): Promise<readonly Tokens[] | undefined> {
    if (this.isOurs(program)) return this.setup.listings[program.language];
    return (await import("../languages/highlight.ts")).highlight(program);
  }

  private isOurs({ language, source }: Program): boolean {
    return source === this.setup.sources[language];
  }

  private savedRun({ language, source, call = "" }: Program): string | undefined {
    const recorded = [this.setup, this.setup.bug].find((each) => each?.sources[language] === source);
    return language === this.firstLanguage ? recorded?.runs[call] : undefined;
  }
}

/** Where another listing's run has got as far: their steps differ, but their events are the same. */
function counterpart(from: Run, step: number, to: Run): number {
  return to.eventSteps[countUpTo(from.eventSteps, step) - 1] ?? 1;
}
