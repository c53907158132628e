import { browserWorkers } from "../engine/browser-workers.ts";
import { Bundle, type BundleManifest } from "../engine/downloads/bundle.ts";
import { DownloadFailed, download } from "../engine/downloads/download.ts";
import { checkSize, type Limits } from "../engine/limits.ts";
import { Recorder, type Recording } from "../engine/recorder.ts";
import { distrusting, type Sandbox, sandboxedWorkers } from "../engine/sandbox.ts";
import type { Program } from "../trace/format.ts";
import type { Trace } from "../trace/trace.ts";
import type { CompilerFile } from "./cpp/compile/browser-worker.ts";
import type { Unit } from "./cpp/compile/build.ts";
import { type Compile, type CompileOptions, Compiler } from "./cpp/compiler.ts";
import { unpackBinary } from "./cpp/layout.ts";
import { CppRecorder, unitFor } from "./cpp/recorder.ts";
import type { RuntimeFile } from "./python/runtime.ts";
import { keepSnapshot, readSnapshot } from "./python/snapshots.ts";

/** Where a site keeps what runs programs. Addresses are relative to the page. */
export interface EngineSetup {
  readonly python: BundleManifest<RuntimeFile>;
  /** The compiler's manifest is a file of its own, which few readers need. */
  readonly compilerUrl: string;
  /** The listings that were compiled when the site was built, and the worker that runs any compiled listing. */
  readonly prebuilt?: readonly { readonly unit: Unit; readonly url: string }[];
  readonly runnerUrl: string;
}

export type Download = "python" | "compiler";

/** A large download that a program has to wait for. */
export interface Missing {
  readonly what: Download;
  readonly bytes: number;
}

export interface RecordingHow {
  readonly signal: AbortSignal;
  readonly stop: AbortSignal;
  readonly keepChunks?: boolean;
  /** In place of the usual limit. */
  readonly steps?: number;
  readonly onProgress: (progress: Progress, trace?: Trace) => void;
}

export type Progress =
  | { readonly stage: "downloading"; readonly what: Download; readonly bytes: number; readonly total: number }
  | { readonly stage: "starting" | "compiling" | "fetching" }
  | { readonly stage: "recording"; readonly steps: number }
  | { readonly stage: "checking"; readonly count: number };

const PROGRESS_MS = 80;

const downloadFor = ({ language }: Program): Download => (language === "python" ? "python" : "compiler");

/** The recorders in a browser. Each downloads what it needs when it is first used. */
export class Engines {
  private readonly python: Bundle<RuntimeFile>;
  private readonly pythonRecorder: Recorder;
  private readonly cppRecorder: CppRecorder;
  private compiler: { readonly files: Bundle<CompilerFile>; readonly compile: Compile } | undefined;
  /** A sandboxed worker cannot fetch even its own script. */
  private pythonScript: Blob | undefined;
  private snapshot: Blob | undefined;
  private readonly prebuilt: readonly { readonly unit: Unit; readonly files: Bundle<"binary"> }[];
  /** A new input for the same source needs no compiling. A prebuilt listing, run in between, leaves it be. */
  private last: { readonly unit: string; readonly built: Awaited<ReturnType<Compile>> } | undefined;

  constructor(
    private readonly setup: EngineSetup,
    private readonly limits: Limits,
    private readonly pageUrl: string,
    sandbox: Sandbox,
  ) {
    this.python = new Bundle(setup.python, pageUrl);
    this.prebuilt = (setup.prebuilt ?? []).map(({ unit, url }) => ({
      unit,
      files: new Bundle({ worker: setup.runnerUrl, files: { binary: { url, bytes: 0 } } }, pageUrl),
    }));
    this.pythonRecorder = new Recorder(
      distrusting(
        sandboxedWorkers(
          sandbox,
          () => this.pythonScript as Blob,
          () => ({ ...this.python.files, snapshot: this.snapshot }),
        ),
        (snapshot) => {
          this.snapshot = new Blob([snapshot as Uint8Array<ArrayBuffer>]);
          keepSnapshot(...this.snapshotName, this.snapshot);
        },
      ),
    );
    this.cppRecorder = new CppRecorder(
      (unit, options) => this.compile(unit, options),
      browserWorkers(new URL(setup.runnerUrl, pageUrl)),
    );
  }

  async missingFor(program: Program): Promise<Missing | undefined> {
    // A download that fails is reported when the program is run.
    const bundle = await this.bundleFor(program, new AbortController().signal).catch(() => undefined);
    return bundle && !(await bundle.isAtHand())
      ? { what: downloadFor(program), bytes: bundle.bytes }
      : undefined;
  }

  async record(
    program: Program,
    { onProgress, steps = this.limits.steps, ...how }: RecordingHow,
  ): Promise<Recording> {
    const { signal } = how;
    let reportedAt = 0;
    const report = (progress: Progress, trace?: Trace) => {
      if (signal.aborted || performance.now() - reportedAt < PROGRESS_MS) return;
      reportedAt = performance.now();
      onProgress(progress, trace);
    };
    checkSize(program, this.limits);
    const bundle = await this.load(program, signal, report).catch((error) => {
      throw error instanceof DownloadFailed ? Object.assign(error, { what: downloadFor(program) }) : error;
    });
    signal.throwIfAborted();
    const isPython = program.language === "python";
    if (isPython ? !this.pythonRecorder.isWarm : !this.isBuilt(unitFor(program)))
      onProgress({ stage: isPython ? "starting" : bundle ? "compiling" : "fetching" });
    // A warm run of a small input is over before there is anything to report.
    reportedAt = performance.now() + PROGRESS_MS;
    const recording = (made: number, trace: Trace) => report({ stage: "recording", steps: made }, trace);
    return (isPython ? this.pythonRecorder : this.cppRecorder).record(program, {
      ...how,
      limits: { ...this.limits, steps },
      onProgress: recording,
    });
  }

  cancelDownloads(): void {
    for (const bundle of [this.python, this.compiler?.files, ...this.prebuilt.map(({ files }) => files)])
      bundle?.cancel();
  }

  /** The files' addresses hold hashes of their contents. */
  private get snapshotName(): [site: string, version: string] {
    return [new URL(".", this.python.workerUrl).href, JSON.stringify(this.setup.python)];
  }

  private async load(
    program: Program,
    signal: AbortSignal,
    report: (progress: Progress) => void,
  ): Promise<Bundle<string> | undefined> {
    const bundle = await this.bundleFor(program, signal);
    for (const other of [this.python, this.compiler?.files]) if (other !== bundle) other?.cancel();
    if (bundle === this.python) {
      this.pythonScript ??= new Blob([await download(bundle.workerUrl, signal)], { type: "text/javascript" });
      this.snapshot ??= await readSnapshot(...this.snapshotName);
    }
    if (!bundle || bundle.isLoaded) return bundle;
    const downloading = (bytes: number) =>
      report({ stage: "downloading", what: downloadFor(program), bytes, total: bundle.bytes });
    downloading(0);
    await bundle.load(downloading);
    return bundle;
  }

  private prebuiltFor({ source, expression }: Unit): Bundle<"binary"> | undefined {
    return this.prebuilt.find(({ unit }) => unit.source === source && unit.expression === expression)?.files;
  }

  private async bundleFor(program: Program, signal: AbortSignal): Promise<Bundle<string> | undefined> {
    if (program.language === "python") return this.python;
    if (this.prebuiltFor(unitFor(program))) return undefined;
    if (!this.compiler) {
      const bytes = await download(new URL(this.setup.compilerUrl, this.pageUrl), signal);
      const files = new Bundle<CompilerFile>(
        parseManifest(bytes),
        new URL(this.setup.compilerUrl, this.pageUrl).href,
      );
      this.compiler ??= {
        files,
        compile: new Compiler(browserWorkers(files.workerUrl, files.files)).compile,
      };
    }
    return this.compiler.files;
  }

  private isBuilt(unit: Unit): boolean {
    return this.prebuiltFor(unit)?.isLoaded ?? this.last?.unit === JSON.stringify(unit);
  }

  private async compile(unit: Unit, options: CompileOptions): ReturnType<Compile> {
    const fetched = await this.prebuiltFor(unit)?.load(() => {});
    if (fetched) return unpackBinary(new Uint8Array(await fetched.binary.arrayBuffer()));
    if (this.last?.unit === JSON.stringify(unit)) return this.last.built;
    const built = await (this.compiler as NonNullable<Engines["compiler"]>).compile(unit, options);
    if (typeof built === "object") this.last = { unit: JSON.stringify(unit), built };
    return built;
  }
}

/** A filter may answer with a page of its own. */
function parseManifest(bytes: Uint8Array): BundleManifest<CompilerFile> {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw new DownloadFailed();
  }
}
