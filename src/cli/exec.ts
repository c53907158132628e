import { execute } from "../judge/execute.ts";
import { shownSeconds } from "../locale/locale.ts";
import { messageText } from "../locale/messages.ts";
import { execReport, expectReport } from "../run/report.ts";
import { Run } from "../run/run.ts";
import {
  expectingOf,
  limitsForOutput,
  type ProgramOptions,
  readExpected,
  readProgram,
} from "./read-program.ts";
import { notices, recordWithProgress } from "./recording.ts";
import { harmless, printJson } from "./terminal.ts";

export async function execFile(path: string, options: ProgramOptions): Promise<boolean> {
  const { lang } = options;
  const expected = await readExpected(options);
  const { trace, seconds } = await execute(
    (program, how) => recordWithProgress(program, how, lang),
    await readProgram(path, options),
    limitsForOutput(options, expected),
  );
  const run = new Run(trace, lang, await expectingOf({ trace }, expected, options));
  const report = execReport(trace, seconds, lang);
  if (options.json) printJson({ ...report, expect: expectReport(run) });
  else {
    // Standard output holds the program's alone, so that it can be piped.
    process.stdout.write(harmless(report.stdout));
    const remarks = [
      ...notices(run, lang),
      messageText(lang, "exec.took", { seconds: shownSeconds(seconds) }),
    ];
    process.stderr.write(harmless(`${report.stderr}${remarks.join("\n")}\n`));
  }
  return run.passes;
}
