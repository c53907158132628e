import { downloadAs } from "../engine/downloads/download.ts";
import type { EngineHost } from "../engine/engine.ts";
import { limitsFor } from "../engine/limits.ts";
import type { EngineSetup, Engines, Progress } from "../languages/browser.ts";
import { repairFor } from "../languages/repair.ts";
import type { Locale } from "../locale/locale.ts";
import { loadMessages, message } from "../locale/messages.ts";
import { explainOutcome } from "../run/outcome.ts";
import type { Run } from "../run/run.ts";
import { loadRun } from "../trace/saved.ts";
import type { Trace } from "../trace/trace.ts";
import { type Failed, type JobName, type JobResult, Jobs } from "./jobs.ts";
import type { RunSummary, StepView, Viewer, ViewRequest } from "./viewer.ts";

export interface ServiceSetup {
  readonly lang: Locale;
  readonly engines: EngineSetup;
}

export interface Shown {
  readonly run: number;
  readonly summary: RunSummary;
  readonly view: StepView;
}

export type Opened = JobResult<Shown>;

/** `shown` is the part of the run that can already be played. */
export type OnProgress = (progress: Progress, shown?: Shown) => void;

/** The worker that owns the trace. The page asks it for one step at a time, so no run can freeze the page. */
export class RunService<Viewed extends Run = Run> {
  viewer: Viewer<Viewed> | undefined;
  protected readonly limits = limitsFor((navigator as { deviceMemory?: number }).deviceMemory);
  readonly lang: Locale;
  private readonly engineSetup: EngineSetup;
  private loaded: Engines | undefined;
  readonly jobs: Jobs;
  private run = 0;

  constructor(
    { lang, engines }: ServiceSetup,
    readonly host: EngineHost,
  ) {
    this.lang = lang;
    this.jobs = new Jobs(lang);
    this.engineSetup = engines;
  }

  cancel(job: JobName): void {
    this.jobs.cancel(job);
    if (this.jobs.isIdle) this.loaded?.cancelDownloads();
  }

  stop(job: JobName): void {
    this.jobs.stop(job);
  }

  /** Nothing, if the request was made of a run that has since been replaced. */
  view(run: number, request: ViewRequest): StepView | undefined {
    return run === this.run ? this.viewer?.view(request) : undefined;
  }

  protected async fetchRun(url: string, signal: AbortSignal): Promise<Trace> {
    this.loaded?.cancelDownloads();
    const read = (file: Blob) => loadRun(file, this.limits.traceBytes);
    const trace = await downloadAs(new URL(url, this.host.pageUrl), read, signal);
    if (trace.outcome.status !== "finished" || trace.warnings.length > 0)
      await loadMessages(this.lang, "all");
    return trace;
  }

  /** Their code is not needed to play a run that is recorded already. */
  async engines(): Promise<Engines> {
    if (this.loaded) return this.loaded;
    const [{ Engines }] = await Promise.all([
      import("../languages/browser.ts"),
      loadMessages(this.lang, "all"),
    ]);
    this.loaded ??= new Engines(this.engineSetup, this.limits, this.host);
    return this.loaded;
  }

  /** Why a trace has no step to show. */
  emptyRun({ outcome, program }: Trace): Failed {
    const { lang } = this;
    if (outcome.status === "finished") return { failure: message(lang, "noSteps"), inSource: { line: null } };
    if (outcome.status === "limit")
      return { failure: explainOutcome(outcome, lang), inSource: { line: null } };
    const repair = repairFor(program.source, program.language);
    if (repair)
      return {
        failure: message(lang, `repair.${repair.cause}`, { line: repair.line }),
        inSource: { line: repair.line, repaired: repair.source },
      };
    return {
      failure: explainOutcome(outcome, lang),
      inSource: { line: outcome.line, column: outcome.column },
    };
  }

  /** A run that has only grown keeps its number, so that the page keeps its place in it. */
  protected show(viewer: Viewer<Viewed>, request: ViewRequest, hasGrown = false): Shown {
    this.viewer = viewer;
    if (!hasGrown) this.run++;
    const view = viewer.view(request);
    return { run: this.run, summary: viewer.summary(), view };
  }
}
