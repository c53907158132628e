import { rethrowLessonErrors } from "../book/lesson-files.ts";
import { needsMoreInputs } from "../judge/lesson.ts";
import { formatInput } from "../lesson/input.ts";
import { messageText, Refusal } from "../locale/messages.ts";
import { plain } from "../locale/phrase.ts";
import { counterexampleFrom } from "../run/findings.ts";
import type { LessonRun } from "../run/lesson-run.ts";
import { lessonReport, stepOf } from "../run/report.ts";
import { verdictAt } from "../run/verdicts.ts";
import { toText } from "../scene/text.ts";
import { type LessonOptions, openLesson } from "./open-lesson.ts";
import { isPage, notices, writePage } from "./recording.ts";
import { describeStep, describeTotals, print, printJson, SIGNS } from "./terminal.ts";

function describeVerdicts(run: LessonRun): string {
  const { lang, trace } = run;
  const lines = run.verdicts.map((verdict) => {
    const { state, statement, status } = verdictAt(run, verdict, trace.stepCount);
    const reason = verdict.firstFailure ? `\n  ${plain(run.phrase(verdict.firstFailure.say), lang)}` : "";
    return `${SIGNS[state]} ${plain(statement, lang)} (${plain(status, lang)})${reason}`;
  });
  return lines.join("\n");
}

export async function runLesson(
  name: string,
  words: readonly string[],
  options: LessonOptions & { step?: number; output?: string },
): Promise<boolean> {
  const { output, step } = options;
  if (output !== undefined && !isPage(output)) throw new Refusal("cli.page", { path: output });
  const { files, run, examiner, saved } = await openLesson(name, words, options, output !== undefined);
  const { trace, lesson, input, lang } = run;
  const included = { bundle: files.bundle, input, words: run.words, reference: run.reference };
  if (output) await writePage(output, run, saved(), { title: run.words.title, lesson: included, step });
  const report = lessonReport(run);
  const at = step === undefined ? undefined : stepOf(run, step);
  const trial = run.reference && needsMoreInputs(run.judgement) ? await examiner.tryMany() : undefined;
  const found = trial?.rejected && counterexampleFrom(trial.rejected, run.words, lang);
  const counterexample = found && { input: found.input, message: plain(found.text, lang) };
  if (options.json)
    printJson({ ...report, input: formatInput(lesson, input), missing: run.missing, counterexample, at });
  else {
    const events = [...(run.isRead ? run.events : [])].map(([id, steps]) =>
      messageText(lang, "cli.events", { name: run.words.events[id] ?? id, count: steps.length }),
    );
    print(
      `${run.words.title}\n${plain(run.description(), lang)}`.trim(),
      trace.stepCount > 0 && toText(run.picture(at?.step ?? trace.stepCount)),
      at && describeStep(at, trace.stepCount, trace.program.source, lang),
      report.stdout,
      [...notices(run, lang), ...describeTotals(report, lang), events.join(" · ")].join("\n").trim(),
      run.missing.length === 0 && describeVerdicts(run),
      counterexample
        ? `${SIGNS.broken} ${counterexample.message}`
        : trial && messageText(lang, "trial.passed", { tried: trial.tried }),
      output && trace.stepCount > 0 && messageText(lang, "cli.wrote", { path: output }),
    );
  }
  if (!options.listing) rethrowLessonErrors(files, run);
  return run.passes && !found;
}
