import type { Runner } from "../judge/execute.ts";
import { parseFormat } from "../judge/format/parse.ts";
import {
  makeTests,
  type Problem,
  type ProblemTests,
  trySubmission,
  withoutDevice,
} from "../judge/problem.ts";
import { problemZip, type Statements } from "../judge/problem-zip.ts";
import { findFailingInput } from "../judge/stress.ts";
import { type Code, type Test, tryTests } from "../judge/trial.ts";
import { isRejection, isUnbuilt } from "../judge/verdict.ts";
import type { Language } from "../languages/table.ts";
import type { TriedTest } from "../run/judged.ts";
import type { JobResult } from "./jobs.ts";
import { type JudgingHost, judgingJob, type Result, resultOf } from "./judging-service.ts";
import type { OnProgress } from "./service.ts";

export type NamedResult = Result & { readonly name: string };

export type SubmissionNews =
  | { readonly stage: "making"; readonly made: number; readonly count: number }
  | { readonly stage: "testing"; readonly result: NamedResult | undefined; readonly count: number }
  | { readonly stage: "searching" };

export interface Submitted {
  /** The smallest test that it was seen to fail. */
  readonly failed: (Result & { readonly test: Test; readonly isTooSlow?: boolean }) | undefined;
}

/** How long a smaller failing input is looked for, and how long then for shrinking it. */
const SEARCH = { tests: 400, ms: 8000, shrinkingMs: 6000 };

/** Judges solutions to one problem. */
export class ProblemService {
  private readonly made = new Map<Language, ProblemTests>();

  constructor(
    private readonly host: JudgingHost,
    private readonly problem: Problem,
  ) {}

  trySamples(
    code: Code,
    onNews: (news: SubmissionNews) => void,
    onProgress: OnProgress,
  ): Promise<JobResult<Submitted>> {
    const [{ host }, { samples, comparing }] = [this, this.problem];
    return judgingJob(host, onProgress, async (run) => {
      let failed: Submitted["failed"];
      for await (const tried of tryTests(run, code, samples, { comparing, limits: {} })) {
        if (isUnbuilt(tried.trace.outcome)) return host.emptyRun(tried.trace);
        const [result, { test }] = [resultOf(withoutDevice(tried), host.lang), tried];
        await onNews({ stage: "testing", result: { ...result, name: test.name }, count: samples.length });
        if (result.verdict !== "accepted") failed ??= { ...result, test };
      }
      return { failed };
    });
  }

  /** Stops at the first test that is not passed, as a judge does. */
  submit(
    code: Code,
    onNews: (news: SubmissionNews) => void,
    onProgress: OnProgress,
  ): Promise<JobResult<Submitted>> {
    const { host, problem } = this;
    return judgingJob(host, onProgress, async (run) => {
      const tests =
        this.made.get(code.language) ??
        (await makeTests(run, problem, code.language, 0, (made, count) =>
          onNews({ stage: "making", made, count }),
        ));
      this.made.set(code.language, tests);
      const count = tests.tests.length;
      await onNews({ stage: "testing", result: undefined, count });
      for await (const tried of trySubmission(run, code, tests, {
        comparing: problem.comparing,
        limits: {},
      })) {
        if (isUnbuilt(tried.trace.outcome)) return host.emptyRun(tried.trace);
        await onNews({
          stage: "testing",
          result: { ...resultOf(tried, host.lang), name: tried.test.name },
          count,
        });
        if (tried.verdict === "accepted") continue;
        const isTooSlow = tried.verdict === "time-limit" && tried.test.name.startsWith("large");
        const isSearched = isRejection(tried.verdict) && !isTooSlow && !problem.samples.includes(tried.test);
        if (isSearched) await onNews({ stage: "searching" });
        const failed = isSearched ? await this.smallerThan(tried, run, code, tests.model) : tried;
        return { failed: { ...resultOf(failed, host.lang), test: failed.test, isTooSlow } };
      }
      return { failed: undefined };
    });
  }

  zip(
    statements: Statements,
    language: Language,
    seed: number,
    onNews: (news: SubmissionNews) => void,
    onProgress: OnProgress,
  ): Promise<JobResult<{ file: Blob }>> {
    const { host, problem } = this;
    return judgingJob(host, onProgress, async (run) => {
      const { tests } = await makeTests(run, problem, language, seed, (made, count) =>
        onNews({ stage: "making", made, count }),
      );
      return {
        file: new Blob([problemZip(statements, tests, problem.comparing)], { type: "application/zip" }),
      };
    });
  }

  private async smallerThan(failed: TriedTest, run: Runner, solution: Code, sure: Code): Promise<TriedTest> {
    const stop = new AbortController();
    let timer = setTimeout(() => stop.abort(), SEARCH.ms);
    const { found } = await findFailingInput(run, {
      solution,
      sure,
      inputs: { format: parseFormat(this.problem.format) },
      comparing: this.problem.comparing,
      limits: {},
      seed: 1,
      tests: SEARCH.tests,
      stop: stop.signal,
      onProgress({ isShrinking }) {
        if (!isShrinking) return;
        clearTimeout(timer);
        timer = setTimeout(() => stop.abort(), SEARCH.shrinkingMs);
      },
    }).finally(() => clearTimeout(timer));
    // The search has no measure of this device, so only the tests may say that a solution is too slow.
    const isSound =
      found &&
      isRejection(found.verdict) &&
      (found.trace.outcome.status !== "limit" || found.verdict === failed.verdict);
    return isSound && found.test.input.length < failed.test.input.length ? found : failed;
  }
}
