import type { Choices } from "../auto-pictures/choices.ts";
import { queryFor } from "../lesson/address.ts";
import { formatInput } from "../lesson/input.ts";
import type { Locale } from "../locale/locale.ts";
import { message } from "../locale/messages.ts";
import type { Phrase } from "../locale/phrase.ts";
import { type Finding, onAnswer } from "../run/findings.ts";
import type { LessonRun } from "../run/lesson-run.ts";
import type { Run } from "../run/run.ts";
import { type VerdictView, verdictAt } from "../run/verdicts.ts";
import type { Size } from "../scene/camera.ts";
import type { Scene } from "../scene/scene.ts";
import { inOrder, spread } from "../trace/column.ts";
import type { Trace } from "../trace/trace.ts";

/** A run to print: a lesson's, or a bare program's, which has no proof. */
export interface Subject {
  readonly trace: Trace;
  readonly lang: Locale;
  readonly title: string;
  readonly summary: string;
  readonly description: Phrase;
  /** Such as `k = 3`. */
  readonly inputs: readonly string[];
  readonly keySteps: readonly number[];
  readonly eventSteps: readonly number[];
  /** What the judge says of its answer. */
  readonly answer?: Finding | undefined;
  readonly verdicts: readonly (VerdictView & { readonly reason: Phrase })[];
  narration(step: number): Phrase;
  finalTree(size: Size): Scene;
  readonly showsVariables?: boolean;
  readonly picture?: (step: number) => Scene;
  /** A step's address, from the top of the site. */
  readonly pathTo?: (step: number) => string;
}

const PROGRAM_KEY_STEPS = 12;

/** With no picture made for it, a run shows its variables, and draws those that it can. */
function automatic(run: Run, choices: Choices): Pick<Subject, "showsVariables" | "picture"> {
  const isDrawn = run.pictures?.offers(choices).some(({ isShown }) => isShown);
  return { showsVariables: true, ...(isDrawn && { picture: (step) => run.picture(step, { choices }) }) };
}

export function lessonSubject(run: LessonRun, slug: string, choices: Choices = {}): Subject {
  const { trace, lang, lesson, input, words } = run;
  const fields = formatInput(lesson, input);
  // Wherever a run goes wrong or stops is worth a frame, whatever the lesson calls an event.
  const always = [trace.stepCount, ...run.verdicts.flatMap(({ firstFailure }) => firstFailure?.step ?? [])];
  return {
    trace,
    lang,
    title: words.title,
    summary: words.summary,
    description: run.description(),
    inputs: Object.entries(fields).map(([name, value]) => `${name} = ${value}`),
    keySteps: inOrder([
      ...(run.events.size > 0 ? run.keySteps : spread(run.eventSteps, PROGRAM_KEY_STEPS)),
      ...always,
    ]),
    eventSteps: inOrder([...run.eventSteps, ...always]),
    answer: onAnswer(run, lang),
    verdicts: run.verdicts.map((verdict) => ({
      ...verdictAt(run, verdict, trace.stepCount),
      reason: verdict.firstFailure ? run.phrase(verdict.firstFailure.say) : [],
    })),
    narration: (step) => run.narration(step),
    finalTree: (size) => run.tree(run.last, size),
    ...(lesson.picture ? { picture: (step) => run.picture(step) } : automatic(run, choices)),
    pathTo: (step) =>
      `${lang}/${slug}/${queryFor({ input: fields, language: trace.program.language }, step)}`,
  };
}

/** A program's key steps are a dozen of its events, evenly spread. */
export function programSubject(run: Run, title: string, choices: Choices = {}): Subject {
  const { trace, lang, eventSteps } = run;
  const { program } = trace;
  return {
    trace,
    lang,
    title,
    summary: "",
    description: program.call ? message(lang, "print.call", { call: program.call }) : [],
    inputs: program.stdin ? program.stdin.trimEnd().split("\n") : [],
    keySteps: spread(eventSteps, PROGRAM_KEY_STEPS),
    eventSteps,
    verdicts: [],
    narration: (step) => run.narration(step),
    finalTree: (size) => run.tree(run.last, size),
    ...automatic(run, choices),
  };
}
