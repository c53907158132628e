import { type ProxyMarked, proxy } from "comlink";
import { Pictures } from "../auto-pictures/pictures.ts";
import { download } from "../engine/downloads/download.ts";
import type { EngineHost } from "../engine/engine.ts";
import { roomFor } from "../engine/limits.ts";
import type { Recording } from "../engine/recorder.ts";
import type { Runner } from "../judge/execute.ts";
import type { Problem } from "../judge/problem.ts";
import { type Comparing, rulesFor } from "../judge/trial.ts";
import type { Missing, Progress, RecordingHow } from "../languages/browser.ts";
import { highlight } from "../languages/highlight.ts";
import { FACTS } from "../languages/table.ts";
import { message } from "../locale/messages.ts";
import { tidied } from "../locale/text-file.ts";
import { Run } from "../run/run.ts";
import type { Program, Rules } from "../trace/format.ts";
import { type SavedRun, UnreadableRun } from "../trace/saved.ts";
import { expecting, openSavedRun, saveRun } from "../trace/saved-file.ts";
import type { Trace } from "../trace/trace.ts";
import { failureFrom, JudgingService, runnerFor } from "./judging-service.ts";
import type { ProblemService } from "./problem-service.ts";
import { type OnProgress, type Opened, RunService, type ServiceSetup } from "./service.ts";
import { Viewer, type ViewRequest } from "./viewer.ts";

export interface ProgramSetup extends ServiceSetup {
  /** Programs to start from, whose runs were recorded when the site was built. */
  readonly starters: readonly { readonly name: string; readonly program: Program; readonly url: string }[];
}

export interface ProgramOrder {
  readonly program: Program;
  /** The output that it should print; empty if that is not known. */
  readonly expected: string;
  readonly comparing: Comparing;
  readonly step?: number | undefined;
}

/** A long recording is shown after this, and again each time that it has grown this many times over. */
const FIRST_LOOK_MS = 400;
const GROWTH = 6;
const LONGEST_OPENING = 1_000_000;

/** Runs the reader's own programs. */
export class ProgramService extends RunService {
  /** Gives the run on show as a file, once it is whole. */
  private file: (() => Promise<Uint8Array<ArrayBuffer>>) | undefined;

  constructor(
    private readonly setup: ProgramSetup,
    host: EngineHost,
  ) {
    super(setup, host);
  }

  async missingFor(program: Program): Promise<Missing | undefined> {
    return this.savedRun(program) ? undefined : (await this.engines()).missingFor(program);
  }

  open(
    { program, expected, comparing, step }: ProgramOrder,
    request: ViewRequest,
    onProgress: OnProgress,
  ): Promise<Opened> {
    return this.jobs.run("open", async (job) => {
      const { signal } = job;
      const saved = this.savedRun(program);
      // Behind a backlog of steps, even a module that is loaded would come too late.
      const listing = await highlight(tidied(program));
      let [shownSteps, startedAt] = [0, 0];
      const peek = (progress: Progress, trace?: Trace) => {
        if (trace) startedAt ||= performance.now();
        // The latest step may not have all its effects yet.
        const steps = (trace?.stepCount ?? 0) - 1;
        const isDue = trace && performance.now() - startedAt >= FIRST_LOOK_MS && steps > shownSteps * GROWTH;
        if (!isDue) return onProgress(progress);
        const hasGrown = shownSteps > 0;
        [shownSteps, this.file] = [steps, undefined];
        const viewer = new Viewer(new Run(trace, this.lang, { steps, Pictures }), listing);
        onProgress(progress, this.show(viewer, { ...request, step: 1 }, hasGrown));
      };
      const recording: Partial<Recording> = saved
        ? {}
        : await this.record(
            tidied(program),
            {
              ...job,
              limits: { outputBytes: roomFor(expected) },
              onProgress: peek,
            },
            () => {
              shownSteps = 0;
            },
          );
      const trace = recording.trace ?? (await this.fetchRun(saved as string, signal));
      signal.throwIfAborted();
      if (trace.stepCount === 0) return this.emptyRun(trace);
      let rules: Rules;
      try {
        const runChecker: Runner = async (...what) =>
          runnerFor(await this.engines(), signal, onProgress)(...what);
        rules = await rulesFor(runChecker, comparing, trace, expected);
      } catch (error) {
        return failureFrom(error, this.lang);
      }
      const run = new Run(trace, this.lang, {
        Pictures,
        rules,
        expected: expected.trim() ? expected : undefined,
      });
      const { chunks } = recording;
      this.file = async () =>
        chunks
          ? saveRun(trace.program, chunks, trace.outcome, run)
          : expecting(
              await download(new URL(saved as string, this.host.pageUrl), new AbortController().signal),
              run,
            );
      return this.show(
        new Viewer(run, listing),
        { ...request, step: step ?? run.firstWrongStep ?? 1 },
        shownSteps > 0,
      );
    });
  }

  /** Opens a saved run. It runs nothing. */
  openFile(name: string, bytes: Uint8Array<ArrayBuffer>, request: ViewRequest): Promise<Opened> {
    return this.jobs.run("open", async () => {
      let saved: SavedRun;
      try {
        saved = openSavedRun(bytes, this.limits.traceBytes);
      } catch (error) {
        if (!(error instanceof UnreadableRun)) throw error;
        return {
          failure: message(this.lang, `saved.${error.reason}`, { path: name }),
          inSource: { line: null },
        };
      }
      const { trace, ...expecting } = saved;
      if (trace.stepCount === 0) return this.emptyRun(trace);
      const viewer = new Viewer(
        new Run(trace, this.lang, { ...expecting, Pictures }),
        await highlight(trace.program),
      );
      this.file = async () => bytes;
      return this.show(viewer, { ...request, step: viewer.run.firstWrongStep ?? 1 });
    });
  }

  judging(): JudgingService & ProxyMarked {
    return proxy(new JudgingService(this));
  }

  async problem(problem: Problem): Promise<ProblemService & ProxyMarked> {
    const { ProblemService } = await import("./problem-service.ts");
    return proxy(new ProblemService(this, problem));
  }

  program(): Program | undefined {
    return this.viewer?.run.trace.program;
  }

  expected(): string {
    return this.viewer?.run.expected ?? "";
  }

  async save(): Promise<Blob | undefined> {
    return this.file && new Blob([await this.file()]);
  }

  /** Starts again, from the first read of input, if that is long in coming and the reader has not said otherwise. */
  private async record(program: Program, how: RecordingHow, onRestart: () => void): Promise<Recording> {
    const engines = await this.engines();
    const kept = { ...how, keepChunks: true, foldsRest: true };
    const mayRead = program.stdin?.trim() && FACTS[program.language].reading.test(program.source);
    if (program.from !== undefined || !mayRead) return engines.record(program, kept);
    const stop = new AbortController();
    how.stop.addEventListener("abort", () => stop.abort());
    const onProgress: RecordingHow["onProgress"] = (progress, trace, hasRead) => {
      if (trace && !hasRead && trace.stepCount > LONGEST_OPENING) stop.abort();
      else how.onProgress(progress, trace);
    };
    const opening = await engines.record(program, { ...kept, stop: stop.signal, onProgress });
    if (how.stop.aborted || !stop.signal.aborted) return opening;
    onRestart();
    const folded = await engines.record({ ...program, from: "input" }, kept);
    if (folded.trace.stepCount > 0) return folded;
    // It never got to its input, and the reader needs to see why.
    return how.stop.aborted ? opening : engines.record(program, kept);
  }

  private savedRun({
    language,
    source,
    stdin = "",
    call,
    isUnrecorded,
    from = 1,
  }: Program): string | undefined {
    if (isUnrecorded || from !== 1) return undefined;
    const isSame = (other: Program) =>
      other.language === language && other.source === source && (other.stdin ?? "") === stdin && !call;
    return this.setup.starters.find(({ program }) => isSame(program))?.url;
  }
}
