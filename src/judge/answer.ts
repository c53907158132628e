import type { Failure } from "../lesson/define.ts";
import { LessonMoment, newBudget, PastBudget, type Reading } from "../lesson/reading.ts";

export type Answer =
  | { readonly is: "right" }
  /** `failure` is what the lesson's `conclusion` says of a run whose return value is right. */
  | { readonly is: "wrong"; readonly failure?: Failure }
  | { readonly is: "unjudged"; readonly because: "noChecker" | "cost" | "names" };

class NeedsNames extends Error {}

function refuse(): never {
  throw new NeedsNames();
}

/** The end of a run whose variables are not the lesson's. An `accepts` that reads them would blame a right answer. */
class ResultOnly extends LessonMoment {
  override variable = refuse;
  override frame = refuse;
  override calls = refuse;
  override asOf = refuse;

  override get last(): this {
    return this;
  }
}

/** Of a run that has finished. */
export function judgeAnswer(reading: Reading): Answer {
  const { lesson, trace, missing } = reading;
  if (!lesson.accepts && !lesson.conclusion) return { is: "unjudged", because: "noChecker" };
  const hasNames = missing.length === 0;
  const last = new (hasNames ? LessonMoment : ResultOnly)(reading, { step: trace.stepCount });
  const spend = newBudget();
  try {
    if (lesson.accepts && lesson.accepts(last, spend) !== true) return { is: "wrong" };
    const failure = hasNames && lesson.conclusion?.(last, spend);
    if (failure) return { is: "wrong", failure };
    return lesson.accepts ? { is: "right" } : { is: "unjudged", because: "noChecker" };
  } catch (error) {
    if (error instanceof PastBudget) return { is: "unjudged", because: "cost" };
    if (error instanceof NeedsNames) return { is: "unjudged", because: "names" };
    // What cannot even be read as an answer is not a right one.
    reading.thrown.set(String(error), error);
    return { is: "wrong" };
  }
}
