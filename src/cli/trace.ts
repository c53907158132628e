import { messageText } from "../locale/messages.ts";
import { expectReport, linesOf, runReport, stepOf } from "../run/report.ts";
import { toText } from "../scene/text.ts";
import { openProgram } from "./open-program.ts";
import type { ProgramOptions } from "./read-program.ts";
import { notices } from "./recording.ts";
import { describeStep, describeTotals, harmless, print, printJson } from "./terminal.ts";

export async function traceFile(
  path: string,
  options: ProgramOptions & { lines?: boolean },
): Promise<boolean> {
  const { lang } = options;
  const run = await openProgram(path, options);
  const { trace, comparison } = run;
  const report = runReport(trace, lang);
  const lines = options.lines ? linesOf(trace) : undefined;
  const mismatch = comparison?.mismatch;
  const step = options.step ?? (mismatch?.printed === null ? run.firstWrongStep : run.mismatchAt);
  const at = step === undefined ? undefined : stepOf(run, step);
  if (options.json) printJson({ ...report, lines, expect: expectReport(run), at });
  else {
    const lacksInput = report.error?.kind === "EOFError" && trace.program.stdin === undefined;
    process.stderr.write(harmless(report.stderr));
    print(
      at ? trace.printed(at.step) : report.stdout,
      at && run.pictures?.offers({}).some(({ isShown }) => isShown) && toText(run.picture(at.step)),
      at && describeStep(at, trace.stepCount, trace.program.source, lang),
      lines && messageText(lang, "cli.lines", { lines: lines.join(" ") }),
      [
        ...notices(run, lang),
        ...(lacksInput ? [messageText(lang, "cli.noInput")] : []),
        ...describeTotals(report, lang),
      ].join("\n"),
    );
  }
  return run.passes;
}
