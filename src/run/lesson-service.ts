import type { Tokens } from "../article/highlight.ts";
import type { Input, Lesson, Solver, Words } from "../lesson/define.ts";
import type { EdgeList } from "../lesson/edge-list.ts";
import {
  BrokenPremise,
  callFor,
  formatInput,
  InputRefusal,
  randomInput,
  readInput,
  readStep,
  type Typed,
} from "../lesson/input.ts";
import type { FieldBounds, Sketch } from "../lesson/sketch.ts";
import type { MessageKey } from "../locale/messages.ts";
import type { Phrase } from "../locale/phrase.ts";
import { excerpt } from "../locale/typed.ts";
import type { Spot } from "../scene/scene.ts";
import { countUpTo } from "../trace/column.ts";
import { LANGUAGES, type Language, type Program } from "../trace/format.ts";
import type { Missing } from "./engines.ts";
import { LessonRun } from "./lesson-run.ts";
import { type Answer, type Marked, type Posed, Quiz } from "./quiz.ts";
import { checkRepair, isRight, type RepairReport } from "./repair-check.ts";
import type { Run } from "./run.ts";
import {
  type Cancelled,
  type Failed,
  type Host,
  type OnProgress,
  type Opened,
  RunService,
  type ServiceSetup,
} from "./service.ts";
import { Viewer, type ViewRequest } from "./viewer.ts";

export type { EdgeList, FieldBounds, Input, Sketch, Solver, Words };

export type Sources = Readonly<Partial<Record<Language, string>>>;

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
export type Wish = { readonly step?: string | undefined; readonly code?: string | undefined } & (
  | { readonly typed: Typed; readonly keepOthers?: boolean }
  /** In place of those on show. */
  | { readonly values: Input }
  | { readonly example: string }
  | { readonly seed: string }
);

export interface Granted {
  readonly input: Input;
  readonly fields: Readonly<Record<string, string>>;
  readonly program: Program;
  /** A number, or an event such as `centre:3`. */
  readonly step: number | string | undefined;
  readonly missing: Missing | undefined;
  /** How some typed text was taken, if that could surprise the reader. */
  readonly note: MessageKey | undefined;
}

export interface Refused {
  readonly field: string;
  readonly message: Phrase;
}

/** Far more than any example takes, and soon reached by a repair that loops for ever. */
const REPAIR_STEPS = 300_000;

export class LessonService extends RunService {
  private input: Input | undefined;

  constructor(
    private readonly lesson: Lesson,
    private readonly setup: LessonSetup,
    host: Host,
  ) {
    super(setup, host);
  }

  /** `edits` are the reader's own listings, which run in place of the lesson's. */
  async consider(wish: Wish, edits: Sources = {}): Promise<Granted | Refused> {
    const { lesson, setup } = this;
    try {
      const notes: MessageKey[] = [];
      const [input, language] = [this.inputFor(wish, (note) => notes.push(note)), this.languageFor(wish)];
      const { step } = wish;
      const isEvent = Object.hasOwn(lesson.events, /^(\w+):\d+$/.exec(step ?? "")?.[1] ?? "");
      const program = {
        language,
        source: edits[language] ?? setup.sources[language] ?? "",
        call: callFor(lesson, input),
      };
      return {
        input,
        program,
        note: notes[0],
        fields: formatInput(lesson, input),
        step: step === undefined || isEvent ? step : readStep(step, "step"),
        missing: this.savedRun(program) ? undefined : await (await this.engines()).missingFor(program),
      };
    } catch (error) {
      if (error instanceof BrokenPremise) error.wordsIn = () => setup.words;
      if (error instanceof InputRefusal) return { field: error.field, message: error.in(setup.lang) };
      throw error;
    }
  }

  open({ input, program, step }: Granted, request: ViewRequest, onProgress: OnProgress): Promise<Opened> {
    return this.replace(async (signal) => {
      const before = this.viewer;
      const { source, call } = before?.run.trace.program ?? {};
      let viewer = before as Viewer;
      if (source !== program.source || call !== program.call) {
        const saved = this.savedRun(program);
        const trace = saved
          ? await this.fetchRun(saved, signal)
          : (await this.record(program, { signal, onProgress: (progress) => onProgress(progress) })).trace;
        if (trace.stepCount === 0) return this.emptyRun(trace);
        const run = new LessonRun(trace, this.lesson, input, this.setup.words, this.lang);
        viewer = new Viewer(await run.withPictures(), await this.listingOf(program));
      }
      signal.throwIfAborted();
      this.input = input;
      const run = viewer.run as LessonRun;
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
    const run = this.viewer?.run as LessonRun | undefined;
    return run && { input: run.input, spots: run.picture(1).spots ?? [] };
  }

  questionAfter(step: number): Posed | undefined {
    return new Quiz(this.viewer?.run as LessonRun).after(step);
  }

  mark(step: number, given: Answer | undefined): Marked {
    return new Quiz(this.viewer?.run as LessonRun).mark(step, given);
  }

  /** Tries the listing on show on its own input, and then on many. */
  checkRepair(onProgress: OnProgress): Promise<RepairReport | Failed | Cancelled> {
    const { lesson, setup, lang } = this;
    const shown = this.viewer?.run as LessonRun;
    return this.replace(async (signal) => {
      if (!isRight(shown)) return { passed: 0, failed: shown.input };
      let count = 0;
      return checkRepair(lesson, async (input) => {
        const program = { ...shown.trace.program, call: callFor(lesson, input) };
        const { trace } = await this.record(program, {
          signal,
          steps: REPAIR_STEPS,
          onProgress: (progress) => progress.stage === "downloading" && onProgress(progress),
        });
        onProgress({ stage: "checking", count: ++count });
        return new LessonRun(trace, lesson, input, setup.words, lang);
      });
    });
  }

  private inputFor(wish: Wish, onNote: (note: MessageKey) => void): Input {
    const { lesson } = this;
    if ("seed" in wish) return randomInput(lesson, wish.seed, "random");
    if ("values" in wish) {
      const typed = Object.entries(formatInput(lesson, wish.values)).filter(([name]) => name in wish.values);
      return readInput(lesson, typed, this.input);
    }
    if ("example" in wish) return readInput(lesson, [], lesson.examples[wish.example]);
    return readInput(lesson, wish.typed, wish.keepOthers ? this.input : undefined, onNote);
  }

  private get firstLanguage(): Language {
    return Object.keys(this.setup.sources)[0] as Language;
  }

  private languageFor({
    code = this.viewer?.run.trace.program.language ?? this.firstLanguage,
  }: Wish): Language {
    const choices = LANGUAGES.filter((language) => this.setup.sources[language] !== undefined);
    const language = choices.find((each) => each === code.toLowerCase());
    if (!language)
      throw new InputRefusal("code", "input.choice", { typed: excerpt(code), choices: choices.join(", ") });
    return language;
  }

  /** The highlighter is loaded only for a listing that the reader has changed. */
  private async listingOf(program: Program): Promise<readonly Tokens[] | undefined> {
    if (this.isOurs(program)) return this.setup.listings[program.language];
    return (await import("../article/highlight.ts")).highlight(program.source, program.language);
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
