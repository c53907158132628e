import { DownloadFailed, downloadAs } from "../engine/downloads/download.ts";
import { missingCodeIn } from "../engine/downloads/missing-code.ts";
import { limitsFor, TooLarge } from "../engine/limits.ts";
import type { Recording } from "../engine/recorder.ts";
import type { Sandbox } from "../engine/sandbox.ts";
import type { EngineSetup, Engines, Progress, RecordingHow } from "../languages/browser.ts";
import { repairFor } from "../languages/repair.ts";
import type { Locale } from "../locale/locale.ts";
import { message } from "../locale/messages.ts";
import type { Phrase } from "../locale/phrase.ts";
import { explainOutcome } from "../run/outcome.ts";
import type { Program } from "../trace/format.ts";
import { loadRun } from "../trace/saved.ts";
import type { Trace } from "../trace/trace.ts";
import type { RunSummary, StepView, Viewer, ViewRequest } from "./viewer.ts";

export interface ServiceSetup {
  readonly lang: Locale;
  readonly engines: EngineSetup;
}

/** What a service is started with, beside its setup. Addresses in a setup are relative to the page. */
export interface Host {
  readonly pageUrl: string;
  readonly sandbox: Sandbox;
}

export interface Shown {
  readonly run: number;
  readonly summary: RunSummary;
  readonly view: StepView;
}

export interface Failed {
  readonly failure: Phrase;
  /** The program is at fault, so trying again would not help. */
  readonly inSource?: {
    readonly line: number | null;
    readonly column?: number | undefined;
    readonly repaired?: string;
  };
}

export type Cancelled = { readonly cancelled: true };
export type Opened = Shown | Failed | Cancelled;

/** `shown` is the part of the run that can already be played. */
export type OnProgress = (progress: Progress, shown?: Shown) => void;

/** The worker that owns the trace. The page asks it for one step at a time, so no run can freeze the page. */
export class RunService {
  viewer: Viewer | undefined;
  protected readonly limits = limitsFor((navigator as { deviceMemory?: number }).deviceMemory);
  protected readonly lang: Locale;
  private readonly engineSetup: EngineSetup;
  private loaded: Engines | undefined;
  private opening = new AbortController();
  private stopping = new AbortController();
  private run = 0;

  constructor(
    { lang, engines }: ServiceSetup,
    readonly host: Host,
  ) {
    this.lang = lang;
    this.engineSetup = engines;
  }

  cancel(): void {
    this.opening.abort();
    this.loaded?.cancelDownloads();
  }

  /** Ends the recording, and keeps its steps. */
  stop(): void {
    this.stopping.abort();
  }

  /** Nothing, if the request was made of a run that has since been replaced. */
  view(run: number, request: ViewRequest): StepView | undefined {
    return run === this.run ? this.viewer?.view(request) : undefined;
  }

  /** Does `work` in place of any that is under way, until a later request overtakes it in turn. */
  protected async replace<T = Opened>(
    work: (signal: AbortSignal) => Promise<T>,
  ): Promise<T | Failed | Cancelled> {
    this.opening.abort();
    this.opening = new AbortController();
    const {
      lang,
      opening: { signal },
    } = this;
    try {
      return await work(signal);
    } catch (error) {
      if (signal.aborted) return { cancelled: true };
      if (error instanceof TooLarge)
        return {
          failure: message(lang, `file.${error.part}`, { bytes: error.bytes, limit: error.limit }),
          inSource: { line: null },
        };
      if (error instanceof DownloadFailed)
        return { failure: message(lang, error.what ? `load.failed.${error.what}` : "load.runFailed") };
      const reason = (error as Error).message;
      return { failure: message(lang, missingCodeIn(error) ?? "load.startFailed", { reason }) };
    }
  }

  protected async fetchRun(url: string, signal: AbortSignal): Promise<Trace> {
    this.loaded?.cancelDownloads();
    const read = async (file: Blob) =>
      loadRun(new Uint8Array(await file.arrayBuffer()), this.limits.traceBytes);
    return downloadAs(new URL(url, this.host.pageUrl), read, signal);
  }

  /** Their code is not needed to play a run that is recorded already. */
  protected async engines(): Promise<Engines> {
    if (this.loaded) return this.loaded;
    const { Engines } = await import("../languages/browser.ts");
    this.loaded ??= new Engines(this.engineSetup, this.limits, this.host.pageUrl, this.host.sandbox);
    return this.loaded;
  }

  protected async record(program: Program, how: Omit<RecordingHow, "stop">): Promise<Recording> {
    this.stopping = new AbortController();
    const { signal: stop } = this.stopping;
    return (await this.engines()).record(program, { ...how, stop });
  }

  /** Why a trace has no step to show. */
  protected emptyRun({ outcome, program }: Trace): Failed {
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
  protected show(viewer: Viewer, request: ViewRequest, hasGrown = false): Shown {
    this.viewer = viewer;
    if (!hasGrown) this.run++;
    const view = viewer.view(request);
    return { run: this.run, summary: viewer.summary(), view };
  }
}
