import { horizonFor, type Judgement, judgeLesson, type Reference } from "../judge/lesson.ts";
import { isRejection, type Verdict } from "../judge/verdict.ts";
import type { Failure, Input, Lesson, LessonEvent, Words } from "../lesson/define.ts";
import type { Firing } from "../lesson/firings.ts";
import type { Question } from "../lesson/question.ts";
import { type LessonMoment, missingNames, Reading, type Where } from "../lesson/reading.ts";
import type { Locale } from "../locale/locale.ts";
import { messageText } from "../locale/messages.ts";
import { fill, type Phrase, plain, type Saying, say } from "../locale/phrase.ts";
import { caption } from "../scene/arrange.ts";
import type { Scene } from "../scene/scene.ts";
import { inOrder } from "../trace/column.ts";
import type { Program } from "../trace/format.ts";
import type { Slot } from "../trace/slot.ts";
import type { Trace } from "../trace/trace.ts";
import { type Outlook, Run, type RunOptions } from "./run.ts";

/** Loads automatic pictures, unless the lesson will draw this listing's runs itself. */
export async function picturesFor(lesson: Lesson, program: Program): Promise<RunOptions["Pictures"]> {
  if (lesson.picture && missingNames(lesson, program).length === 0) return undefined;
  return (await import("../auto-pictures/pictures.ts")).Pictures;
}

/** A trace, told and judged by its lesson. */
export class LessonRun extends Run {
  readonly judgement: Judgement;
  /** For a listing that is not the lesson's own. */
  readonly reference: Reference | undefined;
  override readonly missing: readonly string[];
  override readonly verdicts: Run["verdicts"];
  override readonly events: Run["events"];
  private readonly reading: Reading;
  private readonly remarks = new Map<number, [LessonEvent<Input>, Firing]>();

  constructor(
    trace: Trace,
    override readonly lesson: Lesson,
    readonly input: Input,
    readonly words: Words,
    lang: Locale,
    { reference, Pictures }: Pick<RunOptions, "Pictures"> & { reference?: Reference | undefined } = {},
  ) {
    super(trace, lang, { Pictures });
    this.reference = reference;
    const reading = new Reading(lesson, input, trace, horizonFor(reference));
    this.reading = reading;
    this.missing = reading.missing;
    this.judgement = judgeLesson(reading, reference);
    this.verdicts = this.judgement.invariants;
    const events = new Map<string, number[]>();
    this.events = events;
    const keySteps: number[][] = [];
    for (const remark of lesson.remarks ?? []) this.note(remark);
    for (const [id, event] of Object.entries(lesson.events)) {
      const firings = this.note(event);
      const { key } = event;
      const keys = firings.filter((firing) =>
        typeof key === "function" ? reading.guarded(() => key(this.at(firing))) : key,
      );
      events.set(id, stepsOf(firings));
      keySteps.push(stepsOf(keys));
    }
    if (this.missing.length === 0 && this.events.size > 0)
      this.marks = { events: inOrder([...this.events.values()].flat()), keys: inOrder(keySteps.flat()) };
  }

  /** What the lesson's own code has thrown so far. */
  get thrown(): readonly unknown[] {
    return [...this.reading.thrown.values()];
  }

  /** Whether the lesson has read all of it, so that its events are all counted. */
  get isRead(): boolean {
    return this.missing.length === 0 && this.steps <= this.reading.horizon;
  }

  override get verdict(): Verdict | undefined {
    return this.judgement.verdict;
  }

  override get passes(): boolean {
    return super.passes && this.judgement.proof !== "broken";
  }

  override get firstWrongStep(): number | undefined {
    const { brokenAt, verdict } = this.judgement;
    return brokenAt ?? this.failedAt ?? (verdict === "wrong-answer" ? this.steps : undefined);
  }

  at(where: Where): LessonMoment {
    return this.reading.at(where);
  }

  phrase({ key, values }: Saying): Phrase {
    return fill(this.words.say[key] ?? key, values, this.lang);
  }

  /** A sentence on its input, if the lesson has one. */
  description(): Phrase {
    const saying = this.reading.guarded(() => this.lesson.describe?.(this.input));
    return saying ? this.phrase(saying) : [];
  }

  /** What broke at this step, or else what the lesson has to say of it, or else what it did. */
  override narration(step: number): Phrase {
    const failure = this.failuresAt(step)[0];
    if (failure) return this.phrase(failure.say);
    const opening =
      step === 1 && this.steps > 1 && this.reading.guarded(() => this.lesson.opening?.(this.input));
    if (opening) return this.phrase(opening);
    const [remark, firing] = this.remarks.get(step) ?? [];
    const isTold =
      remark && firing && this.isSoundAt(step) && (step < this.steps || this.judgement.earnsClosing);
    const told = isTold && this.reading.guarded(() => this.phrase(remark.say(this.at(firing))));
    return told || super.narration(step);
  }

  override picture(step: number, outlook: Outlook = {}): Scene {
    const { lang, lesson } = this;
    if (!lesson.picture || this.missing.length > 0 || this.steps === 0) return super.picture(step, outlook);
    const now = this.at({ step, call: outlook.call });
    const culprits = this.failuresAt(step).flatMap((failure) => failure.culprits ?? []);
    const blames = (slot: Slot | string) =>
      culprits.some((culprit) => culprit.is(typeof slot === "string" ? now.variable(slot) : slot));
    try {
      return lesson.picture(now, {
        text: (key, values) => plain(this.phrase(say(key, values)), lang),
        culprits,
        blames,
        cellOf(slot, otherwise = slot.isSet ? "plain" : "blank") {
          const look = blames(slot) ? "bad" : slot.justWritten ? "now" : slot.justRead ? "read" : otherwise;
          return { text: slot.isSet ? slot.text : "", look, slot };
        },
      });
    } catch (error) {
      this.reading.thrown.set(String(error), error);
      const text = messageText(lang, "pictureFailed");
      return { ...caption(text, 400), tables: [[[text]], [[String(error)]]] };
    }
  }

  questionAt(step: number): Question | undefined {
    const [event, firing] = this.remarks.get(step) ?? [];
    if (!firing || !this.isSoundAt(step)) return undefined;
    return this.reading.guarded(() => event?.ask?.(this.at(firing)) || undefined);
  }

  /** The step of an event such as `centre:3`. Unlike a number, that holds in every listing. */
  stepOfEvent(name: string): number | undefined {
    const [event = "", ordinal] = name.split(":");
    return this.events.get(event)?.[Number(ordinal) - 1];
  }

  /** A lesson's sentences and questions take the algorithm to be right, so they end where it goes wrong. */
  isSoundAt(step: number): boolean {
    const { brokenAt, verdict } = this.judgement;
    return step < (brokenAt ?? (isRejection(verdict) ? this.steps : Number.POSITIVE_INFINITY));
  }

  private failuresAt(step: number): Failure[] {
    const { invariants, answer } = this.judgement;
    const broken = invariants.flatMap(({ firstFailure }) =>
      firstFailure?.step === step ? firstFailure : [],
    );
    return step === this.steps && answer?.is === "wrong" && answer.failure
      ? [...broken, answer.failure]
      : broken;
  }

  private note(remark: LessonEvent<Input>): Firing[] {
    const firings = this.reading.firings(remark);
    for (const firing of firings) this.remarks.set(firing.step, [remark, firing]);
    return firings;
  }
}

const stepsOf = (firings: readonly Firing[]) => firings.map((firing) => firing.step);
