import { formatInput } from "../lesson/input.ts";
import type { Lang } from "../locale/language.ts";
import { message } from "../locale/messages.ts";
import type { Phrase } from "../locale/phrase.ts";
import { inOrder } from "../run/lesson-run.ts";
import { narrate } from "../run/narrate.ts";
import { queryFor } from "../run/query.ts";
import { treeOf } from "../run/tree.ts";
import { type VerdictView, verdictAt } from "../run/verdicts.ts";
import type { Viewer } from "../run/viewer.ts";
import type { Size } from "../scene/camera.ts";
import type { Scene } from "../scene/scene.ts";
import { CallIndex } from "../trace/call-index.ts";
import { TraceMoment } from "../trace/moment.ts";
import type { Trace } from "../trace/trace.ts";

/** A run to print: a lesson's, or a bare program's, which has no picture and no proof. */
export interface Subject {
  readonly trace: Trace;
  readonly lang: Lang;
  readonly title: string;
  readonly summary: string;
  readonly description: Phrase;
  /** Such as `k = 3`. */
  readonly inputs: readonly string[];
  readonly keySteps: readonly number[];
  readonly eventSteps: readonly number[];
  readonly verdicts: readonly (VerdictView & { readonly reason: Phrase })[];
  narration(step: number): Phrase;
  finalTree(size: Size): Scene;
  readonly picture?: (step: number) => Scene;
  /** A step's address, from the top of the site. */
  readonly pathTo?: (step: number) => string;
}

export function lessonSubject(viewer: Viewer, slug: string): Subject {
  const { run } = viewer;
  const { trace, lang, lesson, input, words } = run;
  const fields = formatInput(lesson, input);
  // Wherever a run goes wrong or stops is worth a frame, whatever the lesson calls an event.
  const always = [trace.stepCount, ...run.verdicts.flatMap(({ firstFailure }) => firstFailure?.step ?? [])];
  return {
    trace,
    lang,
    title: words.title,
    summary: words.summary,
    description: run.phrase(lesson.describe(input)),
    inputs: Object.entries(fields).map(([name, value]) => `${name} = ${value}`),
    keySteps: inOrder([...run.keySteps, ...always]),
    eventSteps: inOrder([...run.eventSteps, ...always]),
    verdicts: run.verdicts.map((verdict) => ({
      ...verdictAt(run, verdict, trace.stepCount),
      reason: verdict.firstFailure ? run.phrase(verdict.firstFailure.say) : [],
    })),
    narration: (step) => run.narration(step),
    finalTree: (size) => viewer.tree(run.last, size),
    picture: (step) => run.picture(step),
    pathTo: (step) =>
      `${lang}/${slug}/${queryFor({ input: fields, language: trace.program.language }, step)}`,
  };
}

const PROGRAM_KEY_STEPS = 12;

/** A program's events are its steps that write or print; its key steps are a dozen of those, evenly spread. */
export function programSubject(trace: Trace, title: string, lang: Lang): Subject {
  const { stepCount, output, program } = trace;
  const printing = new Set(Array.from({ length: output.step.length }, (_, at) => output.step.get(at)));
  const eventSteps: number[] = [];
  for (let step = 1; step <= stepCount; step++) {
    const kind = trace.lines.get(trace.steps.line.get(step))?.kind;
    const defines = trace.kindOf(step) === "line" && (kind === "definition" || kind === "import");
    const writes = trace.writesBy(step) > trace.writesBy(step - 1) && !defines;
    if (writes || printing.has(step) || step === stepCount) eventSteps.push(step);
  }
  const calls = new CallIndex(trace);
  const spread = (_: unknown, at: number) =>
    eventSteps[Math.round((at * (eventSteps.length - 1)) / (PROGRAM_KEY_STEPS - 1))] ?? 1;
  return {
    trace,
    lang,
    title,
    summary: "",
    description: program.call ? message(lang, "print.call", { call: program.call }) : [],
    inputs: program.stdin ? program.stdin.trimEnd().split("\n") : [],
    keySteps: inOrder(Array.from({ length: PROGRAM_KEY_STEPS }, spread)),
    eventSteps,
    verdicts: [],
    narration: (step) => narrate(trace, step, lang),
    finalTree: (size) => treeOf(calls, new TraceMoment(trace, stepCount), size),
  };
}
