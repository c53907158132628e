// The engines in a browser. Each is downloaded when it is first used.
import { DownloadFailed } from "../engine/downloads/download.ts";
import type { BrowserEngine, EngineHost, Prebuilt } from "../engine/engine.ts";
import { checkSize, type Limits } from "../engine/limits.ts";
import { type Recording, recordWith } from "../engine/recorder.ts";
import type { Program } from "../trace/format.ts";
import type { Trace } from "../trace/trace.ts";
import type { Language } from "./table.ts";

/** Where a site keeps each engine, in terms that only its language reads. */
export type EngineSetup = Readonly<Record<Language, unknown>> & { readonly prebuilt?: Prebuilt };

/** A large download that a program has to wait for. */
export interface Missing {
  readonly language: Language;
  readonly total: number;
}

export type Progress =
  | ({ readonly stage: "downloading"; readonly bytes: number } & Missing)
  | { readonly stage: "settingUp" | "preparing" | "fetching"; readonly language: Language }
  | { readonly stage: "recording"; readonly steps: number }
  | { readonly stage: "checking"; readonly count: number };

export interface RecordingHow {
  readonly signal: AbortSignal;
  readonly stop: AbortSignal;
  readonly keepChunks?: boolean;
  /** In place of the device's. */
  readonly limits?: Partial<Limits> | undefined;
  readonly foldsRest?: boolean;
  readonly onProgress: (progress: Progress, trace?: Trace, hasRead?: boolean) => void;
}

const PROGRESS_MS = 80;

export class Engines {
  private readonly loaded = new Map<Language, BrowserEngine>();

  constructor(
    private readonly setup: EngineSetup,
    private readonly limits: Limits,
    private readonly host: EngineHost,
  ) {}

  async missingFor(program: Program): Promise<Missing | undefined> {
    const { language } = program;
    const engine = await this.engineFor(language);
    // A download that fails is reported when the program is run.
    const bundle = await engine.bundleFor(program, new AbortController().signal).catch(() => undefined);
    return bundle && !(await bundle.isAtHand()) ? { language, total: bundle.bytes } : undefined;
  }

  async record(
    program: Program,
    { onProgress, limits, foldsRest = false, ...how }: RecordingHow,
  ): Promise<Recording> {
    const [{ language }, { signal }] = [program, how];
    let reportedAt = 0;
    const report = (progress: Progress, trace?: Trace, hasRead?: boolean) => {
      if (signal.aborted || performance.now() - reportedAt < PROGRESS_MS) return;
      reportedAt = performance.now();
      onProgress(progress, trace, hasRead);
    };
    checkSize(program, this.limits);
    const engine = await this.engineFor(language);
    for (const other of this.loaded.values()) if (other !== engine) other.cancelDownloads();
    try {
      const bundle = await engine.bundleFor(program, signal);
      if (bundle && !bundle.isLoaded)
        await bundle.load((bytes) => report({ stage: "downloading", language, bytes, total: bundle.bytes }));
    } catch (error) {
      throw error instanceof DownloadFailed ? Object.assign(error, { language }) : error;
    }
    signal.throwIfAborted();
    // A warm run of a small input is over before there is anything to report.
    reportedAt = performance.now() + PROGRESS_MS;
    const { steps, memoryBytes, traceBytes } = this.limits;
    return recordWith(engine, program, {
      ...how,
      limits: { steps, memoryBytes, traceBytes, ...limits },
      foldsRest,
      onWait: (stage) => onProgress({ stage, language }),
      onProgress: (made, trace, hasRead) => report({ stage: "recording", steps: made }, trace, hasRead),
    });
  }

  cancelDownloads(): void {
    for (const engine of this.loaded.values()) engine.cancelDownloads();
  }

  private async engineFor(language: Language): Promise<BrowserEngine> {
    const { engineIn } = await import(`./${language}/in-browser.ts`);
    const engine =
      this.loaded.get(language) ?? engineIn(this.host, this.setup[language], this.setup.prebuilt);
    this.loaded.set(language, engine);
    return engine;
  }
}
