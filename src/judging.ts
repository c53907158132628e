// The library's `test`, `stress` and `problem`.
import type { Limits } from "./engine/limits.ts";
import type { Runner } from "./judge/execute.ts";
import { parseFormat } from "./judge/format/parse.ts";
import { findFailingInput } from "./judge/stress.ts";
import { type Code, type Conditions, HelperFailed, type Test, tryTests } from "./judge/trial.ts";
import { recordProgram } from "./languages/node.ts";
import { DEFAULT_LANGUAGE, type Language } from "./languages/table.ts";
import type { Locale } from "./locale/locale.ts";
import { plain } from "./locale/phrase.ts";
import { tidied } from "./locale/text-file.ts";
import { explainHelper, gathered, type StressReport, stressReport, type TestReport } from "./run/judged.ts";

export interface Source {
  readonly source: string;
  /** Python by default. */
  readonly language?: Language;
}

export interface JudgingRequest extends Source {
  readonly tolerance?: number;
  readonly ignoreCase?: boolean;
  readonly checker?: Source;
  /** Of each run, in seconds. */
  readonly timeLimit?: number;
  readonly limits?: Partial<Limits>;
  /** Of messages. English by default. */
  readonly lang?: Locale;
  readonly signal?: AbortSignal;
}

export interface TestRequest extends JudgingRequest {
  /** The tests, the path of a folder or a zip that holds them, or a lesson whose problem has them. */
  readonly tests: string | readonly Test[];
}

export interface StressRequest extends JudgingRequest {
  /** The sure solution. */
  readonly against: Source;
  /** Give this or a generator. */
  readonly format?: string;
  readonly generator?: Source;
  readonly tests?: number;
  readonly seed?: number;
}

const codeOf = ({ source, language = DEFAULT_LANGUAGE }: Source): Code => tidied({ source, language });

async function judging<T>(
  {
    tolerance,
    ignoreCase,
    checker,
    timeLimit,
    limits,
    lang = "en",
    signal,
  }: Omit<JudgingRequest, keyof Source>,
  work: (run: Runner, conditions: Conditions, lang: Locale) => Promise<T>,
): Promise<T> {
  const conditions = {
    comparing: { tolerance, ignoreCase, checker: checker && codeOf(checker) },
    limits: { ...limits, ...(timeLimit && { seconds: timeLimit }) },
  };
  try {
    return await work((program, how) => recordProgram(program, { ...how, signal }), conditions, lang);
  } catch (error) {
    throw error instanceof HelperFailed ? new Error(plain(explainHelper(error, lang), lang)) : error;
  }
}

/** Runs a program on tests, and gives the same fields as `gaam test --json` prints. */
export function test(request: TestRequest): Promise<TestReport> {
  return judging(request, async (run, conditions, lang) => {
    const [code, { tests }] = [codeOf(request), request];
    if (tests.length === 0) throw new RangeError("There are no tests.");
    const results =
      typeof tests === "string"
        ? (await (await import("./book/named-tests.ts")).tryNamedTests(run, code, tests, conditions)).results
        : tryTests(run, code, tests, conditions);
    return (await gathered(results, lang)).report;
  });
}

/** Looks for a failing input, and gives the same fields as `gaam stress --json` prints. */
export function stress(request: StressRequest): Promise<StressReport> {
  return judging(request, async (run, conditions, lang) => {
    const { against, format = "", generator, tests, seed = 1 } = request;
    const inputs = generator ? { generator: codeOf(generator) } : { format: parseFormat(format) };
    const order = { ...conditions, solution: codeOf(request), sure: codeOf(against), inputs, tests, seed };
    return stressReport(await findFailingInput(run, order), lang);
  });
}

export interface ProblemRequest extends Pick<JudgingRequest, "lang" | "signal"> {
  /** A built-in lesson's name, or a lesson's folder. */
  readonly lesson: string;
  readonly seed?: number;
}

/** A lesson's problem for another judge: the zip that `gaam problem` writes, and its tests. */
export function problem({
  lesson,
  seed = 0,
  ...rest
}: ProblemRequest): Promise<{ zip: Uint8Array; tests: readonly Test[] }> {
  return judging(rest, async (run) =>
    (await import("./book/export-problem.ts")).exportProblem(run, lesson, seed),
  );
}
