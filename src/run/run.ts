import type { Choices } from "../auto-pictures/choices.ts";
import type { Pictures } from "../auto-pictures/pictures.ts";
import type { InvariantRecord } from "../judge/lesson.ts";
import { judgeOutput, type OutputJudgement } from "../judge/output.ts";
import { isRejection, type Verdict } from "../judge/verdict.ts";
import type { Lesson } from "../lesson/define.ts";
import type { Locale } from "../locale/locale.ts";
import { messageText } from "../locale/messages.ts";
import type { Phrase } from "../locale/phrase.ts";
import { caption } from "../scene/arrange.ts";
import type { Size } from "../scene/camera.ts";
import type { Scene } from "../scene/scene.ts";
import { CallIndex } from "../trace/call-index.ts";
import type { Rules } from "../trace/format.ts";
import { TraceMoment } from "../trace/moment.ts";
import type { Trace } from "../trace/trace.ts";
import { narrate } from "./narrate.ts";
import { Output } from "./output.ts";
import { labelsOf, treeOf } from "./tree.ts";

/** What automatic pictures are arranged for where there is no screen. */
const PAPER = { width: 600, height: 500 };

export interface RunOptions {
  /** While it is still being recorded, only this many can be played. */
  readonly steps?: number;
  /** The output that it should have printed. */
  readonly expected?: string | undefined;
  readonly rules?: Rules | undefined;
  /** Their code is large, so only those who may need automatic pictures load it. */
  readonly Pictures?: typeof Pictures | undefined;
}

/** How a reader looks at a step's picture. */
export interface Outlook {
  /** The call to show as the top of the stack. */
  readonly call?: number | undefined;
  readonly screen?: Size;
  readonly choices?: Choices | undefined;
}

/** A trace, ready to be looked at. On its own it has automatic pictures and plain sentences; a lesson adds its own. */
export class Run {
  readonly lesson: Lesson | undefined;
  readonly steps: number;
  readonly last: TraceMoment;
  readonly output: Output;
  /** The steps of each event. */
  readonly events: ReadonlyMap<string, readonly number[]> = new Map();
  readonly verdicts: readonly InvariantRecord[] = [];
  /** Names that its lesson needs and the listing lacks. */
  readonly missing: readonly string[] = [];
  readonly expected: string | undefined;
  readonly rules: Rules | undefined;
  readonly comparison: OutputJudgement | undefined;
  protected marks: { readonly events: number[]; readonly keys: number[] } | undefined;
  private automatic: Pictures | undefined;
  private index: CallIndex | undefined;

  constructor(
    readonly trace: Trace,
    readonly lang: Locale,
    private readonly options: RunOptions = {},
  ) {
    this.steps = options.steps ?? trace.stepCount;
    this.last = new TraceMoment(trace, this.steps);
    this.output = new Output(trace);
    this.expected = options.expected;
    this.rules = options.rules;
    this.comparison = this.expected === undefined ? undefined : judgeOutput(trace, this.expected, this.rules);
  }

  /** None where its lesson draws it. */
  get pictures(): Pictures | undefined {
    const { Pictures } = this.options;
    if (Pictures && this.steps > 0 && !(this.lesson?.picture && this.missing.length === 0))
      this.automatic ??= new Pictures(this.trace, this.steps);
    return this.automatic;
  }

  get calls(): CallIndex {
    this.index ??= new CallIndex(this.trace, this.lesson?.callTree?.hide, labelsOf(this.lesson));
    return this.index;
  }

  get verdict(): Verdict | undefined {
    return this.comparison?.verdict;
  }

  /** Whether it finished, with nothing to be said against it. */
  get passes(): boolean {
    return this.trace.outcome.status === "finished" && !isRejection(this.verdict);
  }

  /** The step that printed the first wrong token or, if one is missing, the last step. */
  get mismatchAt(): number | undefined {
    // A checker does not say which token is wrong, so the first stands for them all.
    if (this.rules?.ruling?.accepts === false)
      return this.trace.output.step.length > 0 ? this.output.stepAt(0) : this.steps;
    const mismatch = this.comparison?.mismatch;
    return mismatch && (mismatch.printed === null ? this.steps : this.output.stepAt(mismatch.offset));
  }

  /** With no lesson to say otherwise: the steps that change a container or print, and those that print. */
  get eventSteps(): number[] {
    return (this.marks ?? this.mark()).events;
  }

  get keySteps(): number[] {
    return (this.marks ?? this.mark()).keys;
  }

  /** Where a reader would want to start: at the first thing that went wrong. */
  get firstWrongStep(): number | undefined {
    const steps = [this.mismatchAt, this.failedAt].filter((step) => step !== undefined);
    return steps.length > 0 ? Math.min(...steps) : undefined;
  }

  /** The step of the error that ended it. An exception goes on for some steps, as it leaves each call. */
  get failedAt(): number | undefined {
    const { outcome, raised, stepCount } = this.trace;
    if (outcome.status !== "error") return undefined;
    const raise = [...raised.keys()].findLast((step) => this.trace.steps.line.get(step) === outcome.line);
    return raise ?? stepCount;
  }

  /** Where the first wrong token is in what a step printed; 0 for any other step. */
  wrongOffsetAt(step: number): number {
    const mismatch = this.comparison?.mismatch;
    return mismatch && step === this.mismatchAt ? mismatch.offset - this.trace.printed(step - 1).length : 0;
  }

  narration(step: number): Phrase {
    return narrate(this.trace, step, this.lang);
  }

  picture(step: number, { screen = PAPER, choices = {} }: Outlook = {}): Scene {
    return this.pictures?.scene(step, choices, screen) ?? caption(messageText(this.lang, "noPicture"), 400);
  }

  tree(now: TraceMoment, screen: Size): Scene {
    return treeOf(this.calls, now, screen, this.lesson);
  }

  private mark(): NonNullable<Run["marks"]> {
    const { trace, steps } = this;
    const printing = new Set(
      Array.from({ length: trace.output.step.length }, (_, at) => trace.output.step.get(at)),
    );
    const stepsThat = (counts: (object: number, step: number) => boolean) => {
      const found: number[] = [];
      for (let step = 1, write = trace.steps.firstWrite.get(1); step <= steps; step++) {
        let isEvent = step === steps || (printing.size > 0 && printing.has(step));
        for (const end = trace.writesBy(step); write < end; write++)
          isEvent ||= counts(trace.writes.object.get(write), step) && !trace.isQuiet(write);
        if (isEvent) found.push(step);
      }
      return found;
    };
    const ofContainers = stepsThat(
      (object, step) => trace.objects.step.get(object) < step && trace.typeOf(object).kind !== "frame",
    );
    const isDefinition = (step: number) =>
      trace.kindOf(step) === "line" &&
      /definition|import/.test(trace.lines.get(trace.steps.line.get(step))?.kind ?? "");
    // A program of plain numbers has only its variables to change.
    const events =
      ofContainers.length > printing.size + 1 ? ofContainers : stepsThat((_, step) => !isDefinition(step));
    this.marks = { events, keys: [...printing].filter((step) => step >= 1 && step <= steps) };
    return this.marks;
  }
}
