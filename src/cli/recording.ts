import type { Lang } from "../locale/language.ts";
import { message, messageText, Refusal } from "../locale/messages.ts";
import { plain } from "../locale/phrase.ts";
import { TooLarge } from "../record/limits.ts";
import type { Recording, RecordOptions } from "../record/recorder.ts";
import { recorder } from "../run/node.ts";
import { explainOutcome, explainWarning } from "../run/outcome.ts";
import type { Program } from "../trace/format.ts";
import type { Trace } from "../trace/trace.ts";
import { withProgress } from "./terminal.ts";

export function recordWithProgress(program: Program, options: RecordOptions, lang: Lang): Promise<Recording> {
  return withProgress(async (show) => {
    show(messageText(lang, program.language === "cpp" ? "load.compiling" : "load.starting"));
    const onProgress = (steps: number) => show(messageText(lang, "load.recording", { steps }));
    try {
      return await recorder.record(program, { ...options, onProgress });
    } catch (error) {
      throw error instanceof TooLarge
        ? new Refusal(`file.${error.part}`, { bytes: error.bytes, limit: error.limit })
        : error;
    }
  });
}

/** Warnings, and why the run stopped if it did not finish. */
export function notices({ outcome, warnings }: Trace, lang: Lang): string[] {
  const told = warnings.map((warning) =>
    message(lang, "warningAt", { line: warning.line, reason: explainWarning(warning, lang) }),
  );
  if (outcome.status !== "finished") told.push(explainOutcome(outcome, lang));
  return told.map((phrase) => plain(phrase, lang));
}
