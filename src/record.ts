import type { Limits } from "./engine/limits.ts";
import { recordProgram } from "./languages/node.ts";
import type { Language } from "./languages/table.ts";
import { DEFAULT_LANGUAGE } from "./languages/table.ts";
import type { Locale } from "./locale/locale.ts";
import { tidied } from "./locale/text-file.ts";
import { type RunReport, runReport, type StepReport, stepReport } from "./run/report.ts";

export interface RecordRequest {
  /** It can reach no file, environment variable, process or network of yours. */
  readonly source: string;
  /** Python by default. */
  readonly language?: Language;
  /** An expression to record once the source's definitions have run, such as `f(1, 2)`. */
  readonly call?: string;
  readonly stdin?: string;
  readonly limits?: Partial<Limits>;
  /** Of the narration and of messages. English by default. */
  readonly lang?: Locale;
  readonly signal?: AbortSignal;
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
  limits,
  lang = "en",
  signal,
}: RecordRequest): Promise<RecordedRun> {
  const { trace } = await recordProgram(tidied({ language, source, call, stdin }), { limits, signal });
  return { ...runReport(trace, lang), at: (step) => stepReport(trace, step, lang) };
}
