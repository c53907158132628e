import { browserWorkers } from "../record/browser.ts";
import type { CompilerFile } from "../record/cpp/compile/browser-worker.ts";
import type { Unit } from "../record/cpp/compile/build.ts";
import { type Compile, type CompileOptions, Compiler } from "../record/cpp/compiler.ts";
import { unpackBinary } from "../record/cpp/layout.ts";
import { CppRecorder, unitFor } from "../record/cpp/recorder.ts";
import { Bundle, type BundleManifest, DownloadFailed, download } from "../record/download.ts";
import { limitsFor } from "../record/limits.ts";
import type { RuntimeFile } from "../record/python/runtime.ts";
import { Recorder, type Recording } from "../record/recorder.ts";
import type { Program } from "../trace/format.ts";

/** Where a site keeps what runs programs. Addresses are relative to the page. */
export interface EngineSetup {
  readonly python: BundleManifest<RuntimeFile>;
  /** The compiler's manifest is a file of its own, which few readers need. */
  readonly compilerUrl: string;
  /** The listing that was compiled when the site was built, and the worker that runs any compiled listing. */
  readonly prebuilt?: { readonly unit: Unit; readonly url: string };
  readonly runnerUrl: string;
}

export type Download = "python" | "compiler";

export type Progress =
  | { readonly stage: "downloading"; readonly what: Download; readonly bytes: number; readonly total: number }
  | { readonly stage: "starting" | "compiling" | "fetching" }
  | { readonly stage: "recording"; readonly steps: number };

const PROGRESS_MS = 80;

/** The recorders in a browser. Each downloads what it needs when it is first used. */
export class Engines {
  readonly limits = limitsFor((navigator as { deviceMemory?: number }).deviceMemory);
  private readonly python: Bundle<RuntimeFile>;
  private readonly pythonRecorder: Recorder;
  private readonly cppRecorder: CppRecorder;
  private compiler: { readonly files: Bundle<CompilerFile>; readonly compile: Compile } | undefined;
  private prebuilt: Bundle<"binary"> | undefined;
  /** A new input for the same source needs no compiling. */
  private last: { readonly unit: string; readonly built: Awaited<ReturnType<Compile>> } | undefined;

  constructor(
    private readonly setup: EngineSetup,
    private readonly pageUrl: string,
  ) {
    this.python = new Bundle(setup.python, pageUrl);
    this.pythonRecorder = new Recorder(browserWorkers(this.python.workerUrl, this.python.files));
    this.cppRecorder = new CppRecorder(
      (unit, options) => this.compile(unit, options),
      browserWorkers(new URL(setup.runnerUrl, pageUrl)),
    );
  }

  /** The large download that a program is waiting for, if any. */
  async missingFor(
    program: Program,
    signal: AbortSignal,
  ): Promise<{ what: Download; bytes: number } | undefined> {
    const bundle = await this.bundleFor(program, signal);
    const what = program.language === "python" ? "python" : "compiler";
    return bundle && !bundle.isLoaded ? { what, bytes: bundle.bytes } : undefined;
  }

  async record(
    program: Program,
    signal: AbortSignal,
    onProgress: (progress: Progress) => void,
  ): Promise<Recording> {
    let reportedAt = 0;
    const report = (progress: Progress) => {
      if (signal.aborted || performance.now() - reportedAt < PROGRESS_MS) return;
      reportedAt = performance.now();
      onProgress(progress);
    };
    const [bundle, missing] = [await this.bundleFor(program, signal), await this.missingFor(program, signal)];
    for (const other of [this.python, this.compiler?.files]) if (other !== bundle) other?.cancel();
    if (missing) {
      const downloading = (bytes: number) =>
        report({ stage: "downloading", what: missing.what, bytes, total: missing.bytes });
      downloading(0);
      await bundle?.load(downloading);
    }
    signal.throwIfAborted();
    const isPython = program.language === "python";
    if (isPython ? !this.pythonRecorder.isWarm : JSON.stringify(unitFor(program)) !== this.last?.unit)
      onProgress({ stage: isPython ? "starting" : bundle ? "compiling" : "fetching" });
    // A warm run of a small input is over before there is anything to report.
    reportedAt = performance.now() + PROGRESS_MS;
    const options = {
      limits: this.limits,
      signal,
      onProgress: (steps: number) => report({ stage: "recording", steps }),
    };
    return (isPython ? this.pythonRecorder : this.cppRecorder).record(program, options);
  }

  cancelDownloads(): void {
    for (const bundle of [this.python, this.compiler?.files, this.prebuilt]) bundle?.cancel();
  }

  private isPrebuilt(unit: Unit): boolean {
    const { prebuilt } = this.setup;
    return prebuilt?.unit.source === unit.source && prebuilt.unit.expression === unit.expression;
  }

  private async bundleFor(program: Program, signal: AbortSignal): Promise<Bundle<string> | undefined> {
    if (program.language === "python") return this.python;
    if (this.isPrebuilt(unitFor(program))) return undefined;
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

  private async compile(unit: Unit, options: CompileOptions): ReturnType<Compile> {
    if (this.last?.unit === JSON.stringify(unit)) return this.last.built;
    const { compiler } = this;
    const built = await (compiler && !this.isPrebuilt(unit)
      ? compiler.compile(unit, options)
      : this.fetchPrebuilt());
    if (typeof built === "object") this.last = { unit: JSON.stringify(unit), built };
    return built;
  }

  private async fetchPrebuilt(): ReturnType<Compile> {
    const { prebuilt, runnerUrl } = this.setup;
    this.prebuilt ??= new Bundle(
      { worker: runnerUrl, files: { binary: { url: prebuilt?.url ?? "", bytes: 0 } } },
      this.pageUrl,
    );
    const { binary } = await this.prebuilt.load(() => {});
    return unpackBinary(new Uint8Array(await binary.arrayBuffer()));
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
