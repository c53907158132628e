import { basename, extname } from "node:path";
import { articleTypst } from "../article/typst.ts";
import { isLesson } from "../book/lesson-files.ts";
import { highlight, type Tokens } from "../languages/highlight.ts";
import type { Input } from "../lesson/define.ts";
import type { Locale } from "../locale/locale.ts";
import { messageText, Refusal } from "../locale/messages.ts";
import { typedInteger } from "../locale/typed.ts";
import { compose } from "../print/compose.ts";
import { chooseQuestions, questionCount } from "../print/exam.ts";
import { planPrint, planWorksheet } from "../print/plan.ts";
import { DEFAULT_REQUEST, type Paper, type PrintRequest, type Selection } from "../print/request.ts";
import { lessonSubject, programSubject, type Subject } from "../print/subject.ts";
import type { LessonRun } from "../run/lesson-run.ts";
import type { Run } from "../run/run.ts";
import { type LessonArticle, readArticle } from "../site/lesson-article.ts";
import { printWithArticle } from "../site/proof-print.ts";
import { Recordings } from "../site/recordings.ts";
import { writeWhole } from "../system/disk.ts";
import { type LessonOptions, openLesson } from "./open-lesson.ts";
import { openProgram } from "./open-program.ts";
import type { ProgramOptions } from "./read-program.ts";
import { notices } from "./recording.ts";
import { print, printJson, warn, withProgress } from "./terminal.ts";

interface PdfOptions extends LessonOptions, ProgramOptions {
  readonly output: string;
  readonly steps?: Selection;
  readonly slides?: boolean;
  readonly worksheet?: boolean;
  readonly versions?: number;
  readonly paper?: Paper;
  readonly url?: string;
}

interface Printable {
  readonly run: Run;
  readonly subject: Subject;
  readonly article?: () => Promise<LessonArticle>;
  readonly runOn?: (input: Input) => Promise<LessonRun>;
}

function warnOfMissing(missing: readonly string[], lang: Locale): void {
  if (missing.length > 0) warn(`${messageText(lang, "print.missing")} ${missing.join(" ")}`);
}

async function open(name: string, words: readonly string[], options: PdfOptions): Promise<Printable> {
  const isFile = extname(name) !== "" && !isLesson(name);
  const foreign = isFile
    ? (["listing", "random", "code", "worksheet"] as const)
    : (["call", "stdin"] as const);
  const misplaced = foreign.filter((flag) => options[flag] !== undefined).map((flag) => `--${flag}`);
  const [first] = isFile ? [...words, ...misplaced] : misplaced;
  if (first) throw new Refusal(isFile ? "cli.lessonOnly" : "cli.fileOnly", { name: first, path: name });
  if (isFile) {
    const run = await openProgram(name, { ...options, output: undefined });
    return { run, subject: programSubject(run, basename(name)) };
  }
  const { files, run, runOn } = await openLesson(name, words, options);
  return {
    run,
    runOn,
    subject: lessonSubject(run, files.slug),
    article: () => readArticle(files, run.lang, new Recordings()),
  };
}

/** The key goes in a file of its own, so that the other can be handed out. */
async function printWorksheet(
  { run, subject, runOn }: Printable,
  request: PrintRequest,
  lines: readonly Tokens[],
  options: PdfOptions,
): Promise<boolean> {
  const { output, lang, versions: count = 1 } = options;
  const order = { steps: request.steps, versions: count, seed: typedInteger(options.random ?? "") ?? 1 };
  const first = run as LessonRun;
  // A refusal need not wait for the other runs.
  planWorksheet(subject, request, lines, Array(count).fill(questionCount(first, order)));
  const versions = await chooseQuestions(first, runOn as NonNullable<Printable["runOn"]>, order);
  const plan = planWorksheet(
    subject,
    request,
    lines,
    versions.map(({ length }) => length),
  );
  const key = output.replace(/(?=\.pdf$)/i, "-key");
  const missing = new Set<string>();
  for (const path of [output, key]) {
    const worksheet = { versions, seed: order.seed, isKey: path === key };
    const printed = await printWithArticle(compose(subject, plan, { lines, worksheet }), undefined);
    await writeWhole(path, printed.pdf);
    for (const character of printed.missing) missing.add(character);
  }
  const { pages } = plan;
  const steps = versions[0]?.map(({ step }) => step);
  warnOfMissing([...missing], lang);
  if (options.json)
    printJson({ path: output, key, pages, steps, missing: [...missing], status: run.trace.outcome.status });
  else
    print(
      messageText(lang, "cli.printed", { pages, path: output }),
      messageText(lang, "cli.key", { path: key }),
    );
  return run.passes;
}

/** The document is in `printIn`; messages are in the terminal's own language. */
export async function printRun(
  name: string,
  words: readonly string[],
  options: PdfOptions,
  printIn: Locale,
): Promise<boolean> {
  const { output, lang, steps = DEFAULT_REQUEST.steps, paper = DEFAULT_REQUEST.paper } = options;
  if (extname(output).toLowerCase() !== ".pdf") throw new Refusal("cli.pdf", { path: output });
  if (options.slides && options.worksheet)
    throw new Refusal("cli.either", { one: "--slides", other: "--worksheet" });
  if (options.versions && !options.worksheet) throw new Refusal("cli.versions");
  const kind = options.slides ? "slides" : options.worksheet ? "worksheet" : "handout";
  const request: PrintRequest = { kind, steps, paper };
  const opened = await open(name, words, { ...options, tellIn: printIn });
  const { subject } = opened;
  const { trace } = subject;
  notices(opened.run, lang).forEach(warn);
  if (trace.stepCount === 0) {
    if (trace.outcome.status === "finished") throw new Refusal("cli.noSteps", { path: name });
    if (options.json)
      printJson({ path: null, pages: 0, steps: [], missing: [], status: trace.outcome.status });
    return false;
  }

  const lines = await highlight(trace.program);
  if (kind === "worksheet") return printWorksheet(opened, request, lines, options);
  // An article's length is known only once it is set, but most refusals need not wait for that.
  const draft = planPrint(subject, request, lines, opened.article ? 1 : 0);
  const { pdf, missing, articlePages } = await withProgress(async (show) => {
    show(messageText(lang, "export.typesetting"));
    const written = kind === "handout" ? await opened.article?.() : undefined;
    const article = await written?.render(articleTypst);
    return printWithArticle(compose(subject, draft, { lines, article, site: options.url }), written);
  });
  const plan = planPrint(subject, request, lines, articlePages);
  await writeWhole(output, pdf);
  warnOfMissing(missing, lang);
  if (options.json)
    printJson({ path: output, pages: plan.pages, steps: plan.steps, missing, status: trace.outcome.status });
  else print(messageText(lang, "cli.printed", { pages: plan.pages, path: output }));
  return opened.run.passes;
}
