import { Pictures } from "./auto-pictures/pictures.ts";
import type { Limits } from "./engine/limits.ts";
import { execute, type Runner } from "./judge/execute.ts";
import { recordProgram } from "./languages/node.ts";
import { DEFAULT_LANGUAGE, type Language } from "./languages/table.ts";
import type { Locale } from "./locale/locale.ts";
import { tidied } from "./locale/text-file.ts";
import {
  type ExecReport,
  execReport,
  type RunReport,
  runReport,
  type StepReport,
  stepOf,
} from "./run/report.ts";
import { Run } from "./run/run.ts";

export interface ExecRequest {
  /** It can reach no file, environment variable, process or network of yours. */
  readonly source: string;
  /** Python by default. */
  readonly language?: Language;
  readonly stdin?: string;
  readonly limits?: Partial<Limits>;
  /** Of the narration and of messages. English by default. */
  readonly lang?: Locale;
  readonly signal?: AbortSignal;
}

export interface RecordRequest extends ExecRequest {
  /** An expression to record once the source's definitions have run, such as `f(1, 2)`. */
  readonly call?: string;
  /** Folds all that comes before the first read of input, or before this step. */
  readonly from?: "input" | number;
  /** Goes on past a C++ fault that a judge may survive. */
  readonly keepGoing?: boolean;
}

/** The same fields as `gaam trace --json` prints. */
export interface RecordedRun extends RunReport {
  /** A step, counted from 1. One past the end is the last; null if the run made none. */
  at(step: number): StepReport | null;
}

/** Records a program. A program that fails or reaches a limit still gives a run, with that status. */
export async function record({
  source,
  language = DEFAULT_LANGUAGE,
  call,
  stdin,
  from,
  keepGoing: keepsGoing,
  limits,
  lang = "en",
  signal,
}: RecordRequest): Promise<RecordedRun> {
  const { trace } = await recordProgram(tidied({ language, source, call, stdin, from, keepsGoing }), {
    limits,
    signal,
  });
  const run = new Run(trace, lang, { Pictures });
  return { ...runReport(trace, lang), at: (step) => stepOf(run, step) };
}

/** Runs a program at full speed, and gives the same fields as `gaam exec --json` prints. */
export async function exec({
  source,
  language = DEFAULT_LANGUAGE,
  stdin,
  limits,
  lang = "en",
  signal,
}: ExecRequest): Promise<ExecReport> {
  const run: Runner = (program, how) => recordProgram(program, { ...how, signal });
  const { trace, seconds } = await execute(run, tidied({ language, source, stdin }), limits);
  return execReport(trace, seconds, lang);
}
