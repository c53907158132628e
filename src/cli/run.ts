import { extname, join } from "node:path";
import { formatInput, randomInput, readInput, type Typed } from "../lesson/input.ts";
import { messageText, Refusal } from "../locale/messages.ts";
import { plain } from "../locale/phrase.ts";
import { foldTyped } from "../locale/typed.ts";
import { LessonRun } from "../run/lesson-run.ts";
import { lessonReport, stepReport } from "../run/report.ts";
import { verdictAt } from "../run/verdicts.ts";
import { toText } from "../scene/text.ts";
import { BUILT_IN, loadLesson, slugsIn } from "../site/book.ts";
import { programFor } from "../site/recordings.ts";
import { readText } from "../site/text-file.ts";
import { type Common, limitsOf } from "./options.ts";
import { recordWithProgress, stopNotice } from "./recording.ts";
import { describeStep, describeTotals, print, printJson } from "./terminal.ts";

interface RunOptions extends Common {
  readonly listing?: string;
  readonly random?: string;
  readonly step?: number;
}

const SIGNS = { holds: "✓", broken: "✗", partial: "?", waiting: "?" };

/** The shell splits `k = 3` and `edges=0 1 4` into words, so they are joined and split again at each name. */
function assignments(words: readonly string[]): Typed {
  const [stray = "", ...rest] = foldTyped(words.join(" ")).split(/(?:^|(?<=\s))([^\s=]+)\s*=/);
  if (stray.trim()) throw new Refusal("cli.assignment", { typed: stray.trim() });
  return rest.flatMap((name, at) => (at % 2 === 0 ? [[name, rest[at + 1] ?? ""] as const] : []));
}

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
  options: RunOptions,
): Promise<boolean> {
  const { lang, listing } = options;
  const slugs = await slugsIn(BUILT_IN);
  const slug = slugs.find((each) => each === foldTyped(name).toLowerCase());
  if (!slug) throw new Refusal("cli.lesson", { name, names: slugs.join(", ") });
  if (listing && /^\.(cpp|cc|c|gaam)$/i.test(extname(listing)))
    throw new Refusal("cli.listing", { path: listing });
  const files = await loadLesson(join(BUILT_IN, slug));
  const { lesson } = files;
  const base = options.random === undefined ? undefined : randomInput(lesson, options.random, "--random");
  const input = readInput(lesson, assignments(words), base);
  const program = programFor(listing ? { ...files, listing: await readText(listing) } : files, input);
  const { trace } = await recordWithProgress(program, { limits: limitsOf(options) }, lang);

  const run = new LessonRun(trace, lesson, input, files.text[lang].words, lang);
  const report = lessonReport(run);
  const at =
    options.step === undefined
      ? undefined
      : stepReport(trace, options.step, lang, (step) => run.narration(step));
  if (options.json) printJson({ ...report, input: formatInput(lesson, input), at });
  else {
    const events = [...run.events].map(([id, steps]) =>
      messageText(lang, "cli.events", { name: run.words.events[id] ?? id, count: steps.length }),
    );
    print(
      `${run.words.title}\n${plain(run.phrase(lesson.describe(input)), lang)}`,
      trace.stepCount > 0 && toText(run.picture(at?.step ?? trace.stepCount)),
      at && describeStep(at, trace.stepCount, program.source, lang),
      report.stdout,
      [...stopNotice(trace, lang), ...describeTotals(report, lang), events.join(" · ")].join("\n"),
      describeVerdicts(run),
    );
  }
  return report.status === "finished" && run.verdicts.every((verdict) => !verdict.firstFailure);
}
