import type { Question } from "../lesson/question.ts";
import type { Phrase } from "../locale/phrase.ts";
import type { Spot } from "../scene/scene.ts";
import { countUpTo } from "../trace/column.ts";
import type { LessonRun } from "./lesson-run.ts";

/** A number, the id of a choice, or the names of spots. */
export type Prediction = number | string | readonly string[];

/** A question as the reader gets it, without its answer. */
export type Posed = {
  /** Of the event that answers it. */
  readonly step: number;
  /** How many events come before that one. Unlike a step, it is the same in every listing. */
  readonly event: number;
  readonly from: number;
  readonly text: Phrase;
} & (
  | { readonly kind: "number" }
  | { readonly kind: "choice"; readonly choices: readonly { readonly id: string; readonly text: Phrase }[] }
  | { readonly kind: "spots"; readonly count: number; readonly spots: readonly Spot[] }
);

export interface Marked {
  readonly verdict: "right" | "tie" | "wrong";
  /** The run's own answer. */
  readonly answer: Phrase;
  readonly reason: Phrase;
}

const sameSet = (a: readonly string[], b: readonly string[]) =>
  a.length === b.length && a.every((name) => b.includes(name));

/** The questions of a run. Each is made when it is wanted, since a long run has thousands. */
export class Quiz {
  constructor(private readonly run: LessonRun) {}

  /** The first question whose event comes after a step. */
  after(step: number): Posed | undefined {
    const { eventSteps } = this.run;
    for (let index = countUpTo(eventSteps, step); index < eventSteps.length; index++) {
      const posed = this.posedAt(index);
      if (posed) return posed;
    }
    return undefined;
  }

  /** The events that have a question. */
  stepsBetween(from: number, to: number): number[] {
    const { run } = this;
    return run.eventSteps.filter((step) => step > 1 && step >= from && step <= to && run.questionAt(step));
  }

  /** The run's answer to the question that an event's step answers. */
  answerAt(step: number): Prediction {
    const question = this.run.questionAt(step) as Question;
    if (question.kind === "number") return question.number;
    return question.kind === "choice" ? question.choice : question.spots;
  }

  /** With nothing given, the reader has given up. */
  mark(step: number, given?: Prediction): Marked {
    const { run } = this;
    const [question, truth] = [run.questionAt(step) as Question, this.answerAt(step)];
    const chosen = question.kind === "choice" && question.choices[question.choice];
    const answer: Phrase = chosen ? run.phrase(chosen) : [{ text: [truth].flat().join(", "), as: "code" }];
    const isRight = typeof given === "object" ? sameSet(truth as string[], given) : given === truth;
    if (isRight || given === undefined)
      return { verdict: isRight ? "right" : "wrong", answer, reason: run.narration(step) };
    const tie = question.tie?.(given as never);
    return {
      verdict: tie ? "tie" : "wrong",
      answer,
      reason: run.phrase(tie ?? question.why(given as never)),
    };
  }

  private posedAt(event: number): Posed | undefined {
    const { run } = this;
    const [step, previous] = [run.eventSteps[event] as number, run.eventSteps[event - 1] ?? 1];
    const question = run.questionAt(step);
    if (!question) return undefined;
    const from = Math.max(previous, Math.min(question.from ?? previous, step - 1));
    const asked = { step, event, from, text: run.phrase(question.say) };
    if (question.kind === "number") return { ...asked, kind: "number" };
    if (question.kind === "choice") {
      const choices = Object.entries(question.choices).map(([id, words]) => ({
        id,
        text: run.phrase(words),
      }));
      return { ...asked, kind: "choice", choices };
    }
    const spots = (run.picture(from).spots ?? []).filter(
      ({ name }) => question.among?.includes(name) ?? true,
    );
    const canBeAnswered = question.spots.every((name) => spots.some((spot) => spot.name === name));
    return canBeAnswered ? { ...asked, kind: "spots", count: question.spots.length, spots } : undefined;
  }
}
