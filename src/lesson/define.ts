import type { Language } from "../languages/table.ts";
import type { Saying, Values } from "../locale/phrase.ts";
import type { Scene } from "../scene/scene.ts";
import type { Frame } from "../trace/frame.ts";
import type { Moment } from "../trace/moment.ts";
import type { Slot } from "../trace/slot.ts";
import type { Cell, Look } from "../views/cells.ts";
import type { EdgeList } from "./edge-list.ts";
import type { Field, Sketch } from "./fields.ts";
import type { Question } from "./question.ts";
import type { Trigger } from "./triggers.ts";

export type Solver = "bishops" | "tromino";

/** What an entry function can be given. */
export type Argument = number | string | readonly Argument[];

export type Input = Readonly<Record<string, Argument | EdgeList>>;

/** A moment of a lesson's run. */
export interface Now<I = Input> extends Moment {
  readonly input: I;
  /** The run's last step, for sizing a picture so that it holds still. */
  readonly last: Moment;
  /** For `onWrite`: the indexes of the cell written, or none if the variable itself was. */
  readonly cell: readonly number[];
  /** The steps at which a trigger fires, in the whole run. */
  stepsOf(trigger: Trigger): readonly number[];
  /** Those of them up to and including this step, and later than `after`. */
  stepsSoFar(trigger: Trigger, after?: number): number[];
}

/** Call it with the number of simple operations before costly work. Past the run's budget, it ends the check. */
export type Spend = (work: number) => void;

export interface Occasion<I> {
  readonly at: Trigger;
  /** Narrows the trigger down. */
  readonly when?: (now: Now<I>) => boolean;
}

/** A step that has a sentence of its own, from the `say` section of the lesson's words. */
export interface Remark<I> extends Occasion<I> {
  readonly say: (now: Now<I>) => Saying;
}

/** What predict mode asks before an event, if anything. `now` is the event itself. */
export type Ask<I> = (now: Now<I>) => Question | undefined | false;

/** A step that matters: it is counted, has a tick on the timeline, and playing stops at it. */
export interface LessonEvent<I> extends Remark<I> {
  readonly key?: boolean | ((now: Now<I>) => boolean);
  readonly ask?: Ask<I>;
}

export interface Failure {
  readonly say: Saying;
  /** Handed to the picture, to mark. */
  readonly culprits?: readonly Slot[];
}

/** Gives nothing, or `false`, if all is well. One that passes the budget counts as skipped. */
export type Check<I> = (now: Now<I>, spend: Spend) => Failure | undefined | false;

export interface Invariant<I> extends Occasion<I> {
  readonly check: Check<I>;
}

export interface PictureContext {
  /** A sentence from the `say` section of the lesson's words, in the reader's language. */
  readonly text: (key: string, values?: Values) => string;
  /** What an invariant blames at this step. */
  readonly culprits: readonly Slot[];
  /** Whether a slot, or the variable of a name, is among them. */
  readonly blames: (slot: Slot | string) => boolean;
  /** A slot as a view's cell, with the usual look: blamed, just written, just read, or else `otherwise`. */
  readonly cellOf: (slot: Slot, otherwise?: Look) => Cell;
}

export type Picture<I> = (now: Now<I>, context: PictureContext) => Scene;

/** What `defineLesson` takes. Only `entry` and `inputs` are needed. */
export interface LessonDefinition<I = Input> {
  /** The id of its chapter, if `book.yaml` does not list it in one. */
  readonly chapter?: string;
  /** Its place in its chapter, from 1. */
  readonly place?: number;
  /** The lessons that it leans on. */
  readonly needs?: readonly string[];
  /** The listing's function to call. */
  readonly entry: string;
  /** The variables that it cannot do without, beside those that its triggers name. */
  readonly reads?: readonly string[];
  /** In order: a field's bounds may depend on the fields before it. */
  readonly inputs: { readonly [Name in keyof I]: Field<I[Name]> };
  /** Refuses inputs that are within their bounds but break the algorithm's premise. */
  readonly refuse?: (input: I) => { readonly field: string; readonly say: Saying } | undefined;
  /** The input that the reader can draw by hand. */
  readonly sketch?: Sketch;
  /** The entry's arguments, if they are not simply the inputs in order. */
  readonly arguments?: (input: I) => readonly Argument[];
  /** Named in the `examples` section of the lesson's words. */
  readonly examples?: Readonly<Record<string, NoInfer<I>>>;
  /** `pick` gives a seeded whole number from `min` to `max`, both included. By default, inputs are shaped like the first. */
  readonly random?: (pick: (min: number, max: number) => number) => NoInfer<I>;
  readonly describe?: (input: I) => Saying;
  /** The first step's sentence, which states the problem on this input. */
  readonly opening?: (input: I) => Saying;
  /** By default, the variables are drawn automatically. */
  readonly picture?: Picture<I>;
  readonly events?: Readonly<Record<string, LessonEvent<I>>>;
  readonly remarks?: readonly Remark<I>[];
  readonly invariants?: Readonly<Record<string, Invariant<I>>>;
  /** Whether `last.result` is right for `last.input`, by a method of its own. Where several are right, any is. */
  readonly accepts?: (last: Now<I>, spend: Spend) => boolean;
  /** Checks the part of the answer that is left in variables and not returned, such as a board. */
  readonly conclusion?: Check<I>;
  /** A mistake for the reader to find: in each listing, a piece of it and what goes in its place. */
  readonly bug?: { readonly [In in Language]?: readonly [right: string, wrong: string] } & {
    /** An example on which it shows, if it does not on the default input. */
    readonly example?: string;
  };
  /** A built-in solver, whose puzzles go above the article. */
  readonly solver?: Solver;
  readonly callTree?: {
    /** Short labels, by function, in place of the arguments. */
    readonly labels?: Readonly<Record<string, (frame: Frame) => string>>;
    readonly hide?: readonly string[];
  };
  /** Lets the reader trust the hypothesis: recursive calls of `function` then appear solved. */
  readonly induction?: { readonly function: string; readonly say: (now: Now<I>) => Saying };
}

export interface Lesson<I = Input> extends LessonDefinition<I> {
  readonly examples: NonNullable<LessonDefinition<I>["examples"]>;
  readonly events: NonNullable<LessonDefinition<I>["events"]>;
  readonly invariants: NonNullable<LessonDefinition<I>["invariants"]>;
}

export function defineLesson<I extends Input>(lesson: LessonDefinition<I>): Lesson<I> {
  return { examples: {}, events: {}, invariants: {}, ...lesson };
}

/** The front matter of a lesson's `fa.md` or `en.md`. */
export interface Words {
  readonly title: string;
  readonly summary: string;
  /** The id of a built-in chapter, or the title of another. */
  readonly chapter?: string | undefined;
  /** Other names that a search finds it by. */
  readonly keywords: readonly string[];
  readonly bug?: { readonly story: string; readonly hint: string; readonly solution: string } | undefined;
  readonly inputs: Readonly<Record<string, string>>;
  readonly examples: Readonly<Record<string, string>>;
  readonly events: Readonly<Record<string, string>>;
  readonly invariants: Readonly<Record<string, string>>;
  readonly say: Readonly<Record<string, string>>;
}
