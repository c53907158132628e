import { withoutComments } from "../languages/table.ts";
import type { Program } from "../trace/format.ts";
import { TraceMoment } from "../trace/moment.ts";
import type { Trace } from "../trace/trace.ts";
import type { Input, Lesson, Now, Occasion, Spend } from "./define.ts";
import { type Firing, firingsOf } from "./firings.ts";
import type { Trigger } from "./triggers.ts";

/** Simple operations that one invariant, or `accepts`, may spend on one run: about a second on a phone. */
const WORK_BUDGET = 30_000_000;

export class PastBudget extends RangeError {}

export function newBudget(): Spend {
  let left = WORK_BUDGET;
  const error = new PastBudget();
  return (work) => {
    if (!(work <= left)) throw error;
    left -= work;
  };
}

export type Where = Pick<Firing, "step"> & Partial<Firing>;

export class LessonMoment extends TraceMoment implements Now {
  readonly cell: readonly number[];

  constructor(
    private readonly reading: Reading,
    { step, call, cell = [] }: Where,
  ) {
    super(reading.trace, step, call);
    this.cell = cell;
  }

  get input(): Input {
    return this.reading.input;
  }

  get last(): TraceMoment {
    return this.reading.last;
  }

  stepsOf(trigger: Trigger): readonly number[] {
    return this.reading.fired(trigger).steps;
  }

  stepsSoFar(trigger: Trigger, after = 0): number[] {
    return this.stepsOf(trigger).filter((step) => step > after && step <= this.step);
  }
}

/** A trace as a lesson's code reads it. */
export class Reading {
  readonly last: TraceMoment;
  /** Names that the lesson needs and the listing lacks. */
  readonly missing: readonly string[];
  /** What the lesson's own code threw, once each. A reader's listing may hold anything, so none of it is fatal. */
  readonly thrown = new Map<string, unknown>();
  private readonly byTrigger = new Map<string, { firings: Firing[]; steps: number[] }>();

  /** Of the steps past `horizon`, only the last is read. */
  constructor(
    readonly lesson: Lesson,
    readonly input: Input,
    readonly trace: Trace,
    readonly horizon = Number.POSITIVE_INFINITY,
  ) {
    this.last = new TraceMoment(trace, trace.stepCount);
    this.missing = missingNames(lesson, trace.program);
  }

  at(where: Where): LessonMoment {
    return new LessonMoment(this, where);
  }

  guarded<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof PastBudget)) this.thrown.set(String(error), error);
      return undefined;
    }
  }

  fired(trigger: Trigger): { readonly firings: readonly Firing[]; readonly steps: readonly number[] } {
    const key = JSON.stringify(trigger);
    const known = this.byTrigger.get(key);
    if (known) return known;
    const firings = firingsOf(this.trace, trigger);
    const found = { firings, steps: firings.map(({ step }) => step) };
    this.byTrigger.set(key, found);
    return found;
  }

  firings({ at, when = () => true }: Occasion<Input>): Firing[] {
    // With a name missing, a check could blame a listing that is right.
    if (this.missing.length > 0) return [];
    return this.fired(at).firings.filter(
      (firing) => !this.isPastHorizon(firing.step) && this.guarded(() => when(this.at(firing))),
    );
  }

  isPastHorizon(step: number): boolean {
    return step > this.horizon && !(step === this.last.step && this.last.finished);
  }
}

/** The functions and variables that a lesson looks for and a listing does not have. */
export function missingNames(lesson: Lesson, { source, language }: Program): string[] {
  const occasions = [...Object.values(lesson.events), ...Object.values(lesson.invariants)];
  const triggers = occasions.flatMap(({ at }) =>
    "function" in at ? at.function : "variable" in at ? at.variable : [],
  );
  const words = new Set(withoutComments(source, language).match(/\p{XID_Continue}+/gu));
  return [...new Set([lesson.entry, ...triggers, ...(lesson.reads ?? [])])].filter(
    (name) => !words.has(name),
  );
}
