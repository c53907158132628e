// `gaam test` and `gaam stress`.

import { tryNamedTests } from "../book/named-tests.ts";
import { MOST_FORMAT_BYTES, parseFormat } from "../judge/format/parse.ts";
import { findFailingInput } from "../judge/stress.ts";
import type { Conditions } from "../judge/trial.ts";
import { isUnbuilt } from "../judge/verdict.ts";
import { shownSeconds } from "../locale/locale.ts";
import { messageText, Refusal } from "../locale/messages.ts";
import { gathered, stressReport, type TriedTest } from "../run/judged.ts";
import { stepReport } from "../run/report.ts";
import { Run } from "../run/run.ts";
import { readText, writeWhole } from "../system/disk.ts";
import { givenLimits } from "./options.ts";
import { limitsForOutput, type ProgramOptions, readCode, readComparing } from "./read-program.ts";
import { recordWithProgress, runQuietly } from "./recording.ts";
import { describeStep, print, printJson, SIGNS, withProgress } from "./terminal.ts";

interface JudgingOptions extends ProgramOptions {
  readonly timeLimit?: number;
}

interface StressOptions extends JudgingOptions {
  readonly against: string;
  readonly format?: string;
  readonly gen?: string;
  readonly tests?: number;
  readonly seed?: number;
}

/** A failing run is recorded this far, in search of its wrong step. */
const STEPS = 200_000;
const SHOWN = { lines: 20, characters: 2000 };

async function conditionsOf(options: JudgingOptions): Promise<Conditions> {
  const limits = { ...givenLimits(options), ...(options.timeLimit && { seconds: options.timeLimit }) };
  return { comparing: await readComparing(options), limits };
}

function quoted(label: string, text: string): string {
  const whole = text.trimEnd();
  const start = whole.slice(0, SHOWN.characters).split("\n").slice(0, SHOWN.lines).join("\n");
  return `${label}:\n${(start + (start === whole ? "" : "\n…")).replace(/^/gm, "  ")}`;
}

/** Its input, both outputs, and the step at which it went wrong. */
async function describeFailure(failed: TriedTest, options: JudgingOptions): Promise<(string | false)[]> {
  const [{ lang }, { test, trace, verdict, rules }] = [options, failed];
  if (isUnbuilt(trace.outcome)) return [];
  const texts = [
    quoted(messageText(lang, "field.stdin"), test.input),
    quoted(messageText(lang, "field.expected"), test.answer),
    quoted(messageText(lang, "field.printed"), trace.printed()),
  ];
  if (verdict === "time-limit") return texts;
  const { language, source, stdin } = trace.program;
  const limits = { steps: STEPS, ...limitsForOutput(options, test.answer) };
  const recorded = (await recordWithProgress({ language, source, stdin }, { limits }, lang)).trace;
  const step = new Run(recorded, lang, { expected: test.answer, rules }).firstWrongStep;
  const isReached = step !== undefined && (step < recorded.stepCount || recorded.outcome.status !== "limit");
  const at = isReached && stepReport(recorded, step, lang);
  return [...texts, at ? describeStep(at, recorded.stepCount, source, lang) : false];
}

export async function testFile(path: string, testsPath: string, options: JudgingOptions): Promise<boolean> {
  const { lang, json } = options;
  const [code, conditions] = [await readCode(path, options), await conditionsOf(options)];
  const { tests, results } = await tryNamedTests(runQuietly, code, testsPath, conditions);
  const width = tests.reduce((most, { name }) => Math.max(most, name.length), 0);
  const { report, failed } = await gathered(results, lang, (result) => {
    const { name, verdict, seconds } = result;
    const sign = SIGNS[verdict === "accepted" ? "holds" : verdict ? "broken" : "partial"];
    const time =
      verdict === "time-limit" ? "" : messageText(lang, "test.seconds", { seconds: shownSeconds(seconds) });
    if (!json)
      print(`${sign} ${name.padEnd(width)}  ${messageText(lang, `named.${verdict ?? "unjudged"}`)}  ${time}`);
  });
  const passed = report.tests.filter(({ verdict }) => verdict === "accepted").length;
  if (json) printJson(report);
  else {
    const heading =
      failed && (report.tests.length > 0 ? `\n${failed.test.name}: ${report.message}` : report.message);
    print(
      heading,
      ...(failed ? await describeFailure(failed, options) : []),
      messageText(lang, "tests.passed", { passed, count: tests.length }),
    );
  }
  return !failed;
}

export async function stressFile(path: string, options: StressOptions): Promise<boolean> {
  const { lang, format, gen, output, tests, seed = 1 } = options;
  if (format !== undefined && gen !== undefined)
    throw new Refusal("cli.either", { one: "--format", other: "--gen" });
  if (format === undefined && gen === undefined) throw new Refusal("cli.inputs");
  const order = {
    ...(await conditionsOf(options)),
    solution: await readCode(path, options),
    sure: await readCode(options.against, options),
    inputs:
      gen === undefined
        ? { format: parseFormat(await readText(format as string, MOST_FORMAT_BYTES)) }
        : { generator: await readCode(gen, options) },
  };
  const stop = new AbortController();
  const interrupt = () => stop.abort();
  process.once("SIGINT", interrupt);
  const stressed = await withProgress((show) =>
    findFailingInput(runQuietly, {
      ...order,
      seed,
      tests,
      stop: stop.signal,
      onProgress: ({ isShrinking, ...sofar }) =>
        show(messageText(lang, isShrinking ? "stress.shrinking" : "stress.sofar", sofar)),
    }),
  );
  process.off("SIGINT", interrupt);
  const [{ found }, report] = [stressed, stressReport(stressed, lang)];
  if (options.json) printJson(report);
  else {
    const heading = report.input !== null && messageText(lang, "stress.found", { tests: report.tests });
    print(heading, report.message, ...(found ? await describeFailure(found, options) : []));
  }
  if (output !== undefined && report.input !== null) await writeWhole(output, Buffer.from(report.input));
  return !found;
}
