// Short ways to write what most lessons say.
import { type Saying, say, type Values } from "../locale/phrase.ts";
import type { Moment } from "../trace/moment.ts";
import type { Slot } from "../trace/slot.ts";
import type { Failure, LessonEvent, Now } from "./define.ts";
import type { SpotQuestion } from "./question.ts";
import { onFinish } from "./triggers.ts";

/** What a check gives: a sentence of the lesson's words, and the slots for the picture to mark. */
export const fail = (key: string, values: Values = {}, culprits: Slot | readonly Slot[] = []): Failure => ({
  say: say(key, values),
  culprits: [culprits].flat(),
});

/** The key event that ends a run. */
export const closing = <I>(tell: (now: Now<I>) => Saying): LessonEvent<I> => ({
  at: onFinish(),
  key: true,
  say: tell,
});

export interface OneSpot<T> {
  readonly say: Saying;
  readonly from?: number | undefined;
  readonly answer: T;
  /** Needed unless the spots are named by numbers. */
  readonly among?: readonly T[];
  readonly name?: (item: T) => string;
  readonly why: (given: T) => Saying;
  readonly tie?: (given: T) => Saying | undefined | false;
}

/** A question whose answer is one spot, put in terms of what the spots stand for. */
export function askSpot<T = number>({
  answer,
  among,
  name = String,
  why,
  tie,
  ...asked
}: OneSpot<T>): SpotQuestion {
  const picked = ([given]: readonly string[]) =>
    among?.find((item) => name(item) === given) ?? (Number(given) as T);
  return {
    kind: "spots",
    ...asked,
    spots: [name(answer)],
    ...(among && { among: among.map((item) => name(item)) }),
    why: (given) => why(picked(given)),
    tie: (given) => tie?.(picked(given)) || undefined,
  };
}

/** Makes work that reads a whole run happen once, however many steps ask for it. */
export function oncePerRun<I, T>(work: (now: Now<I>) => T): (now: Now<I>) => T {
  const known = new WeakMap<Moment, T>();
  return (now) => {
    if (!known.has(now.last)) known.set(now.last, work(now));
    return known.get(now.last) as T;
  };
}

/** Up to `most` of the latest states of some number variables, oldest first: when each began, and its last moment. */
export function statesOf(
  now: Moment,
  names: readonly string[],
  most: number,
): { since: number; then: Moment }[] {
  const states = [];
  for (let then = now; states.length < most; ) {
    const since = Math.max(...names.map((name) => then.variable(name).writtenAt ?? 0));
    if (since <= 1 || names.some((name) => !Number.isFinite(then.number(name)))) break;
    states.unshift({ since, then });
    then = now.asOf(since - 1);
  }
  return states;
}

/** A `refuse` for a list that must be in order. It says `unsorted`, with `previous`, `before`, `index` and `value`. */
export const unlessSorted =
  <Name extends string>(field: Name) =>
  (input: Readonly<Record<Name, readonly number[]>>) => {
    const values = input[field];
    const index = values.findIndex((value, at) => value < (values[at - 1] ?? value));
    const [before = 0, value = 0] = values.slice(index - 1);
    return index < 0
      ? undefined
      : { field, say: say("unsorted", { previous: index - 1, before, index, value }) };
  };
