import type {
  Failure,
  Input,
  Invariant,
  Lesson,
  LessonEvent,
  Now,
  Occasion,
  Words,
} from "../lesson/define.ts";
import { type Firing, firingsOf } from "../lesson/firings.ts";
import { missingNames } from "../lesson/needs.ts";
import type { Question } from "../lesson/question.ts";
import type { Lang } from "../locale/language.ts";
import { messageText } from "../locale/messages.ts";
import { fill, type Phrase, plain, type Saying, say } from "../locale/phrase.ts";
import { caption } from "../scene/arrange.ts";
import type { Size } from "../scene/camera.ts";
import type { Scene } from "../scene/scene.ts";
import { TraceMoment } from "../trace/moment.ts";
import type { Trace } from "../trace/trace.ts";
import { Run, type Verdict } from "./run.ts";
import { inOrder } from "./steps.ts";

/** Simple operations that one invariant may spend on one run: about a second on a phone. */
const WORK_BUDGET = 30_000_000;
const PAST_BUDGET = new RangeError("past the budget");

class LessonMoment extends TraceMoment implements Now {
  readonly cell: readonly number[];

  constructor(
    private readonly run: LessonRun,
    { step, call, cell = [] }: Pick<Firing, "step"> & Partial<Firing>,
  ) {
    super(run.trace, step, call);
    this.cell = cell;
  }

  get input(): Input {
    return this.run.input;
  }

  get last(): TraceMoment {
    return this.run.last;
  }
}

/** A trace, judged by its lesson. */
export class LessonRun extends Run {
  /** What the lesson's own code threw, once each. A reader's listing may hold anything, so none of it is fatal. */
  readonly slips = new Map<string, unknown>();
  private readonly remarks = new Map<number, [LessonEvent<Input>, Firing]>();

  constructor(
    trace: Trace,
    override readonly lesson: Lesson,
    readonly input: Input,
    readonly words: Words,
    lang: Lang,
  ) {
    super(trace, lang);
    this.missing = missingNames(lesson, trace.program);
    const keySteps: number[] = [];
    for (const remark of lesson.remarks ?? []) this.note(remark);
    for (const [id, event] of Object.entries(lesson.events)) {
      const firings = this.note(event);
      const { key } = event;
      const keys = firings.filter((firing) =>
        typeof key === "function" ? this.guarded(() => key(this.at(firing))) : key,
      );
      this.events.set(id, stepsOf(firings));
      keySteps.push(...stepsOf(keys));
    }
    if (this.missing.length === 0 && this.events.size > 0)
      this.marks = { events: inOrder([...this.events.values()].flat()), keys: inOrder(keySteps) };
    this.verdicts = Object.entries(lesson.invariants).map(([id, invariant]) => this.judge(id, invariant));
  }

  at(where: Pick<Firing, "step"> & Partial<Firing>): LessonMoment {
    return new LessonMoment(this, where);
  }

  phrase({ key, values }: Saying): Phrase {
    return fill(this.words.say[key] ?? key, values, this.lang);
  }

  /** A sentence on its input, if the lesson has one. */
  description(): Phrase {
    const saying = this.guarded(() => this.lesson.describe?.(this.input));
    return saying ? this.phrase(saying) : [];
  }

  /** What broke at this step, or else what the lesson has to say of it, or else what it did. */
  override narration(step: number): Phrase {
    const failure = this.failuresAt(step)[0];
    if (failure) return this.phrase(failure.say);
    const [remark, firing] = this.remarks.get(step) ?? [];
    const isStopped = step === this.trace.stepCount && this.trace.outcome.status !== "finished";
    // A lesson's sentences take the algorithm to be right, so they end where it goes wrong.
    const isTold = remark && firing && !isStopped && this.isSoundAt(step);
    return (isTold && this.guarded(() => this.phrase(remark.say(this.at(firing))))) || super.narration(step);
  }

  override picture(step: number, call?: number, screen?: Size): Scene {
    const { lang, lesson } = this;
    if (!lesson.picture || this.missing.length > 0) return super.picture(step, call, screen);
    try {
      return lesson.picture(this.at({ step, call }), {
        text: (key, values) => plain(this.phrase(say(key, values)), lang),
        culprits: this.failuresAt(step).flatMap((failure) => failure.culprits ?? []),
      });
    } catch (error) {
      this.slips.set(String(error), error);
      const text = messageText(lang, "pictureFailed");
      return { ...caption(text, 400), tables: [[[text]], [[String(error)]]] };
    }
  }

  /** Nothing once the run has gone wrong, since a question takes the algorithm to be right. */
  questionAt(step: number): Question | undefined {
    const [event, firing] = this.remarks.get(step) ?? [];
    return firing && this.isSoundAt(step) ? this.guarded(() => event?.ask?.(this.at(firing))) : undefined;
  }

  /** Whether it finished with an answer that its lesson accepts. */
  get isAccepted(): boolean {
    const last = this.at({ step: this.steps });
    // What cannot even be read as an answer is not a right one.
    return last.finished && this.guarded(() => this.lesson.accepts?.(last) ?? true) === true;
  }

  /** The step of an event such as `centre:3`. Unlike a number, that holds in every listing. */
  stepOfEvent(name: string): number | undefined {
    const [event = "", ordinal] = name.split(":");
    return this.events.get(event)?.[Number(ordinal) - 1];
  }

  isSoundAt(step: number): boolean {
    return this.verdicts.every(({ firstFailure }) => !firstFailure || firstFailure.step > step);
  }

  private failuresAt(step: number): Failure[] {
    return this.verdicts.flatMap(({ firstFailure }) => (firstFailure?.step === step ? [firstFailure] : []));
  }

  private guarded<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      if (error !== PAST_BUDGET) this.slips.set(String(error), error);
      return undefined;
    }
  }

  private firings({ at, when = () => true }: Occasion<Input>): Firing[] {
    // With a name missing, a check could blame a listing that is right.
    if (this.missing.length > 0) return [];
    return firingsOf(this.trace, at).filter((firing) => this.guarded(() => when(this.at(firing))));
  }

  private note(remark: LessonEvent<Input>): Firing[] {
    const firings = this.firings(remark);
    for (const firing of firings) this.remarks.set(firing.step, [remark, firing]);
    return firings;
  }

  private judge(id: string, invariant: Invariant<Input>): Verdict {
    const checked: number[] = [];
    let skipped = 0;
    let firstFailure: Verdict["firstFailure"];
    let budget = WORK_BUDGET;
    const spend = (work: number) => {
      if (!(work <= budget)) throw PAST_BUDGET;
      budget -= work;
    };
    for (const firing of this.firings(invariant)) {
      const made = this.guarded(() => ({ failure: invariant.check(this.at(firing), spend) }));
      if (made) checked.push(firing.step);
      else skipped++;
      firstFailure ??= made?.failure && { ...made.failure, step: firing.step };
    }
    return { id, checked, skipped, firstFailure };
  }
}

const stepsOf = (firings: readonly Firing[]) => firings.map((firing) => firing.step);
