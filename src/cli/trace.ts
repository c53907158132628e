import { messageText } from "../locale/messages.ts";
import { linesOf, runReport, stepReport } from "../run/report.ts";
import { openProgram, type ProgramOptions } from "./open-program.ts";
import { notices } from "./recording.ts";
import { describeStep, describeTotals, harmless, print, printJson } from "./terminal.ts";

export async function traceFile(
  path: string,
  options: ProgramOptions & { step?: number; lines?: boolean },
): Promise<boolean> {
  const { lang } = options;
  const trace = await openProgram(path, options);
  const report = runReport(trace, lang);
  const lines = options.lines ? linesOf(trace) : undefined;
  const at = options.step === undefined ? undefined : stepReport(trace, options.step, lang);
  if (options.json) printJson({ ...report, lines, at });
  else {
    const lacksInput = report.error?.kind === "EOFError" && trace.program.stdin === undefined;
    process.stderr.write(harmless(report.stderr));
    print(
      at ? trace.printed(at.step) : report.stdout,
      at && describeStep(at, trace.stepCount, trace.program.source, lang),
      lines && messageText(lang, "cli.lines", { lines: lines.join(" ") }),
      [
        ...notices(trace, lang),
        ...(lacksInput ? [messageText(lang, "cli.noInput")] : []),
        ...describeTotals(report, lang),
      ].join("\n"),
    );
  }
  return report.status === "finished";
}
