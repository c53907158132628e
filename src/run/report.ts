import type { PictureReport } from "../auto-pictures/choices.ts";
import type { Verdict } from "../judge/verdict.ts";
import type { Locale } from "../locale/locale.ts";
import { type Phrase, plain } from "../locale/phrase.ts";
import { Effects } from "../trace/effects.ts";
import { Ending, UNSET } from "../trace/format.ts";
import type { Variable } from "../trace/frame.ts";
import { TraceMoment } from "../trace/moment.ts";
import { TraceSlot } from "../trace/slot.ts";
import { GLOBALS, type StepKind, type Trace } from "../trace/trace.ts";
import type { LessonRun } from "./lesson-run.ts";
import { narrate } from "./narrate.ts";
import { explainFault, explainOutcome, explainWarning } from "./outcome.ts";
import type { Run } from "./run.ts";

/** One step. Values are text, as the program's language prints them, whole up to 10 million characters. */
export interface StepReport {
  readonly step: number;
  readonly kind: StepKind;
  readonly line: number;
  readonly narration: string;
  /** Outermost first. */
  readonly stack: readonly { readonly function: string; readonly line: number }[];
  readonly locals: Readonly<Record<string, string>>;
  readonly globals: Readonly<Record<string, string>>;
  readonly reads: readonly string[];
  readonly writes: readonly string[];
  /** The automatic pictures on show. */
  readonly pictures?: readonly PictureReport[];
}

interface EndingReport {
  readonly status: "finished" | "error" | "limit";
  readonly stdout: string;
  readonly stderr: string;
  readonly error: {
    readonly kind: string;
    readonly message: string;
    readonly line: number | null;
    /** Of a compile error, in characters from 1. */
    readonly column?: number;
  } | null;
  /** What may behave otherwise on a judge. */
  readonly warnings: readonly { readonly message: string; readonly line: number }[];
}

export interface ExecReport extends EndingReport {
  /** The program's own time, without compiling or starting the engine. */
  readonly seconds: number;
}

export interface RunReport extends EndingReport {
  /** Of the requested call; null for a script. */
  readonly result: string | null;
  /** Each is one step, which stands for the steps `first` to `last` of the unfolded run. */
  readonly folds: readonly { readonly step: number; readonly first: number; readonly last: number }[];
  readonly steps: Readonly<Record<"total" | StepKind, number>>;
  readonly calls: Readonly<Record<string, number>>;
}

export interface LessonReport extends RunReport {
  /** Whether its answer is right; null if that could not be judged. */
  readonly accepted: boolean | null;
  readonly verdict: Verdict | null;
  readonly events: Readonly<Record<string, number>>;
  readonly invariants: readonly {
    readonly id: string;
    readonly checked: number;
    readonly skipped: number;
    readonly firstFailure: number | null;
  }[];
}

function errorOf(trace: Trace, lang: Locale): RunReport["error"] {
  const { outcome, stepCount } = trace;
  if (outcome.status === "finished") return null;
  if (outcome.status === "error") {
    const { kind, line, column, fault } = outcome;
    const message =
      fault && fault.cause !== "compile" ? plain(explainFault(fault, lang), lang) : outcome.message;
    return { kind, message, line, ...(column && { column }) };
  }
  const line = stepCount > 0 ? trace.steps.line.get(stepCount) : null;
  return { kind: outcome.kind, message: plain(explainOutcome(outcome, lang), lang), line };
}

const endingReport = (trace: Trace, lang: Locale): EndingReport => ({
  status: trace.outcome.status,
  stdout: trace.printed(),
  stderr: trace.stderr,
  error: errorOf(trace, lang),
  warnings: trace.warnings.map((warning) => ({
    message: plain(explainWarning(warning, lang), lang),
    line: warning.line,
  })),
});

export const execReport = (trace: Trace, seconds: number, lang: Locale): ExecReport => ({
  ...endingReport(trace, lang),
  seconds: Number(seconds.toFixed(4)),
});

/** Nothing, if it was given no output to expect. */
export function expectReport({ comparison, verdict, mismatchAt, steps }: Run): object | undefined {
  if (!comparison) return undefined;
  const { token, expected, printed } = comparison.mismatch ?? {};
  const step = steps > 0 ? mismatchAt : undefined;
  return { verdict: verdict ?? null, matches: verdict === "accepted", step, token, expected, printed };
}

export function runReport(trace: Trace, lang: Locale): RunReport {
  const steps = { total: trace.stepCount, call: 0, line: 0, return: 0 };
  for (let step = 1; step <= steps.total; step++) steps[trace.kindOf(step)]++;
  const calls = new Map<string, number>();
  for (let call = 0; call < trace.callCount; call++) {
    const isFresh = trace.calls.origin.get(call) === call && trace.calls.ending.get(call) !== Ending.Cached;
    const { name } = trace.functionOf(call);
    if (isFresh && trace.calls.frame.get(call) !== GLOBALS) calls.set(name, (calls.get(name) ?? 0) + 1);
  }
  return {
    ...endingReport(trace, lang),
    result: trace.result === UNSET ? null : TraceSlot.holding(trace, steps.total, trace.result).text,
    folds: [...trace.folds].map(([step, fold]) => ({ step, ...fold })),
    steps,
    calls: Object.fromEntries(calls),
  };
}

export function lessonReport(run: LessonRun): LessonReport {
  return {
    ...runReport(run.trace, run.lang),
    accepted: run.verdict ? run.verdict === "accepted" : null,
    verdict: run.verdict ?? null,
    events: Object.fromEntries([...run.events].map(([id, steps]) => [id, steps.length])),
    invariants: run.verdicts.map(({ id, checked, skipped, firstFailure }) => ({
      id,
      checked: checked.length,
      skipped,
      firstFailure: firstFailure?.step ?? null,
    })),
  };
}

/** The line of each call step and line step. */
export function linesOf(trace: Trace): number[] {
  const lines: number[] = [];
  for (let step = 1; step <= trace.stepCount; step++) {
    if (trace.kindOf(step) !== "return") lines.push(trace.steps.line.get(step));
  }
  return lines;
}

/** A step past the end is the last step. Null if the run made none. */
export function stepReport(
  trace: Trace,
  wanted: number,
  lang: Locale,
  narration: (step: number) => Phrase = (step) => narrate(trace, step, lang),
): StepReport | null {
  const step = Math.min(wanted, trace.stepCount);
  if (step < 1) return null;
  const now = new TraceMoment(trace, step);
  const effects = new Effects(trace, step);
  const texts = (variables: readonly Variable[]) =>
    Object.fromEntries(variables.map(({ name, slot }) => [name, slot.text]));
  return {
    step,
    kind: trace.kindOf(step),
    line: now.top.line,
    narration: plain(narration(step), lang),
    stack: [...now.stack()].reverse().map(({ name, line }) => ({ function: name, line })),
    locals: texts(now.top.locals),
    globals: texts(now.globals),
    reads: effects.reads().map(({ name }) => name),
    writes: effects.writes().map(({ name }) => name),
  };
}

/** With the run's own sentence, and its automatic pictures. */
export function stepOf(run: Run, wanted: number): StepReport | null {
  const at = stepReport(run.trace, wanted, run.lang, (step) => run.narration(step));
  return at && { ...at, pictures: run.pictures?.report(at.step) ?? [] };
}
