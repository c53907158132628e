import { browserWorkers } from "../../engine/browser-workers.ts";
import { Bundle } from "../../engine/downloads/bundle.ts";
import { downloadAs } from "../../engine/downloads/download.ts";
import type { BrowserEngine, EngineHost, Prebuilt } from "../../engine/engine.ts";
import { bytesOf } from "../../trace/bytes.ts";
import type { CompilerFile } from "./compile/browser-worker.ts";
import { type Compile, compilerIn } from "./compiler.ts";
import { cppEngine, unitFor } from "./engine.ts";
import { unpackBinary } from "./layout.ts";

export interface CppSetup {
  /** The compiler's manifest is a file of its own, which few readers need. */
  readonly compilerUrl: string;
  readonly runnerUrl: string;
}

export function engineIn({ pageUrl }: EngineHost, setup: CppSetup, prebuilt: Prebuilt = {}): BrowserEngine {
  const binaries = new Map(
    Object.entries(prebuilt).map(([key, url]) => [
      key,
      new Bundle({ worker: setup.runnerUrl, files: { binary: { url, bytes: 0 } } }, pageUrl),
    ]),
  );
  let compiler: { readonly files: Bundle<CompilerFile>; readonly compile: Compile } | undefined;

  const compile: Compile = async (unit, how) => {
    const files = binaries.get(JSON.stringify(unit));
    if (!files) return (compiler as NonNullable<typeof compiler>).compile(unit, how);
    how.onWait?.("fetching");
    return unpackBinary(await bytesOf((await files.load(() => {})).binary));
  };

  return {
    ...cppEngine(compile, browserWorkers(new URL(setup.runnerUrl, pageUrl))),
    async bundleFor(program, signal) {
      if (binaries.has(JSON.stringify(unitFor(program)))) {
        compiler?.files.cancel();
        return undefined;
      }
      if (compiler) return compiler.files;
      const url = new URL(setup.compilerUrl, pageUrl);
      const manifest = await downloadAs(url, async (file) => JSON.parse(await file.text()), signal);
      const files = new Bundle<CompilerFile>(manifest, url.href);
      const start = { files: files.files, version: url.href };
      compiler ??= { files, compile: compilerIn(browserWorkers(files.workerUrl, start)) };
      return compiler.files;
    },
    cancelDownloads() {
      for (const bundle of [compiler?.files, ...binaries.values()]) bundle?.cancel();
    },
  };
}
