import { roomFor } from "../engine/limits.ts";
import { checkDemands } from "../judge/demands.ts";
import { execute, type Runner } from "../judge/execute.ts";
import { drawInput } from "../judge/format/draw.ts";
import { parseFormat } from "../judge/format/parse.ts";
import { findFailingInput, type Searched } from "../judge/stress.ts";
import type { PackedFile, TestSet } from "../judge/test-files.ts";
import { type Code, type Comparing, HelperFailed, rulesFor, type Test, tryTests } from "../judge/trial.ts";
import { isUnbuilt, type Verdict } from "../judge/verdict.ts";
import type { Engines } from "../languages/browser.ts";
import type { Locale } from "../locale/locale.ts";
import { Refusal } from "../locale/messages.ts";
import type { Phrase } from "../locale/phrase.ts";
import { tidied } from "../locale/text-file.ts";
import { findingsOf } from "../run/findings.ts";
import { explainHelper, explainStressed, explainTried, type TriedTest } from "../run/judged.ts";
import { Run } from "../run/run.ts";
import { bytesOf } from "../trace/bytes.ts";
import type { Trace } from "../trace/trace.ts";
import type { Failed, JobResult, JobSignals, Jobs } from "./jobs.ts";
import type { OnProgress } from "./service.ts";

/** How a run at full speed came out. */
export interface Result {
  readonly verdict: Verdict | undefined;
  readonly hasFinished: boolean;
  readonly seconds: number;
  readonly told: Phrase;
  /** Its start, if it is long. */
  readonly printed: string;
}

export interface SearchOrder {
  readonly solution: Code;
  readonly sure: Code;
  readonly inputs: { readonly format: string } | { readonly generator: Code };
  readonly comparing: Comparing;
  readonly seed: number;
}

export interface SearchResult {
  readonly tests: number;
  readonly told: Phrase;
  readonly found: (Result & { readonly test: Test }) | undefined;
}

export interface JudgingHost {
  readonly lang: Locale;
  readonly jobs: Jobs;
  engines(): Promise<Engines>;
  /** Why a program could not start. */
  emptyRun(trace: Trace): Failed;
}

const SHOWN_CHARACTERS = 20_000;
const REPORT_MS = 100;
const EXAMPLES = [2, 4, 5];

/** What the reader can mend. Any other error is thrown again. */
export function failureFrom(error: unknown, lang: Locale): Failed {
  if (error instanceof HelperFailed) return { failure: explainHelper(error, lang), inSource: { line: null } };
  if (error instanceof Refusal) return { failure: error.in(lang), inSource: { line: null } };
  throw error;
}

/** It reports downloads and compiling, but not each run. */
export function runnerFor(engines: Engines, signal: AbortSignal, onProgress: OnProgress): Runner {
  const stop = new AbortController().signal;
  return (program, how) =>
    engines.record(tidied(program), {
      ...how,
      signal,
      stop,
      onProgress: (progress) => "language" in progress && onProgress(progress),
    });
}

export function judgingJob<T>(
  host: JudgingHost,
  onProgress: OnProgress,
  work: (run: Runner, job: JobSignals) => Promise<T | Failed>,
): Promise<JobResult<T>> {
  return host.jobs.run("trial", async (job) => {
    const run = runnerFor(await host.engines(), job.signal, onProgress);
    return work(run, job).catch((error) => failureFrom(error, host.lang));
  });
}

export function resultOf(tried: TriedTest, lang: Locale): Result {
  const { trace, verdict, seconds } = tried;
  return { ...shown(trace), verdict, seconds, told: explainTried(tried, lang) };
}

/** Runs the reader's program unrecorded, beside whatever run is on show. */
export class JudgingService {
  constructor(private readonly host: JudgingHost) {}

  execute(
    code: Code,
    { input, answer }: Omit<Test, "name">,
    comparing: Comparing,
    onProgress: OnProgress,
  ): Promise<JobResult<Result>> {
    return judgingJob(this.host, onProgress, async (run) => {
      const { lang } = this.host;
      const { trace, seconds } = await execute(
        run,
        { ...code, stdin: input },
        { outputBytes: roomFor(answer) },
      );
      if (isUnbuilt(trace.outcome)) return this.host.emptyRun(trace);
      const expected = answer.trim() ? answer : undefined;
      const rules = expected === undefined ? undefined : await rulesFor(run, comparing, trace, expected);
      const judged = new Run(trace, lang, { expected, rules });
      const told = findingsOf(judged).flatMap(({ text }) => [...text, { text: " " }]);
      return { ...shown(trace), verdict: judged.verdict, seconds, told };
    });
  }

  test(
    code: Code,
    { tests, demands }: TestSet,
    comparing: Comparing,
    onResult: (result: Result) => void,
    onProgress: OnProgress,
  ): Promise<JobResult<object>> {
    return judgingJob(this.host, onProgress, async (run) => {
      checkDemands(demands, comparing);
      for await (const tried of tryTests(run, code, tests, { comparing, limits: {} })) {
        if (isUnbuilt(tried.trace.outcome)) return this.host.emptyRun(tried.trace);
        await onResult(resultOf(tried, this.host.lang));
      }
      return {};
    });
  }

  search(
    order: SearchOrder,
    onSearched: (searched: Searched & { isShrinking: boolean }) => void,
    onProgress: OnProgress,
  ): Promise<JobResult<SearchResult>> {
    return judgingJob(this.host, onProgress, async (run, { stop }) => {
      let reportedAt = 0;
      const stressed = await findFailingInput(run, {
        ...order,
        inputs: "format" in order.inputs ? { format: parseFormat(order.inputs.format) } : order.inputs,
        limits: {},
        stop,
        onProgress(searched) {
          if (!searched.isShrinking && performance.now() - reportedAt < REPORT_MS) return;
          reportedAt = performance.now();
          onSearched(searched);
        },
      });
      const { found, tests } = stressed;
      if (found && isUnbuilt(found.trace.outcome)) return this.host.emptyRun(found.trace);
      const told = explainStressed(stressed, this.host.lang);
      return { tests, told, found: found && { ...resultOf(found, this.host.lang), test: found.test } };
    });
  }

  examples(text: string): { readonly examples: readonly string[] } | Failed {
    try {
      const format = parseFormat(text);
      return {
        examples: EXAMPLES.map((size, at) => drawInput(format, at + 1, size, 20n).text.slice(0, 400)),
      };
    } catch (error) {
      return failureFrom(error, this.host.lang);
    }
  }

  /** Files that were dropped or picked, by their paths. */
  async readTests(picked: readonly (readonly [path: string, file: File])[]): Promise<TestSet | Failed> {
    const [{ MOST_TEST_BYTES, testsIn }, { filesInZip }] = await Promise.all([
      import("../judge/test-files.ts"),
      import("../judge/zip.ts"),
    ]);
    try {
      const files: PackedFile[] = [];
      for (const [path, file] of picked) {
        const read = () => bytesOf(file);
        if (!/^[^/]*\.zip$/i.test(path)) files.push({ path, size: file.size, read });
        else if (file.size > MOST_TEST_BYTES)
          throw new Refusal("tests.large", { path, limit: MOST_TEST_BYTES / 1e6 });
        else {
          const folder = picked.length > 1 ? `${path.slice(0, -4)}/` : "";
          for (const each of await filesInZip(path, await read()))
            files.push({ ...each, path: folder + each.path });
        }
      }
      return await testsIn(picked[0]?.[0].split("/")[0] ?? "", files);
    } catch (error) {
      return failureFrom(error, this.host.lang);
    }
  }
}

const shown = (trace: Trace) => ({
  hasFinished: trace.outcome.status === "finished",
  printed: trace.printed().slice(0, SHOWN_CHARACTERS),
});
