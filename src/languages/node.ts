import { readFileSync } from "node:fs";
import { nodeWorkers } from "../engine/node-workers.ts";
import { Recorder, type Recording, type RecordOptions } from "../engine/recorder.ts";
import { digest, readCache, writeCache } from "../system/cache.ts";
import type { Program } from "../trace/format.ts";
import type { Unit } from "./cpp/compile/build.ts";
import { type Compile, Compiler } from "./cpp/compiler.ts";
import { packBinary, unpackBinary } from "./cpp/layout.ts";
import { CppRecorder } from "./cpp/recorder.ts";
import { pythonWorkers } from "./python/installed.ts";

/** The installed package's folder. This module is in `src/run/` or, once built, in `dist/node/`. */
export const packageRoot = new URL("../../", import.meta.url);

const scripts = new URL("dist/node/", packageRoot);
const worker = (name: string) => new URL(`${name}-worker.js`, scripts);
const compiler = new Compiler(nodeWorkers(worker("compiler")));

let compilerVersion: string | undefined;

/** The name of a compiled listing. It changes with the compiler's version and with our hooks. */
export function binaryName(unit: Unit): string {
  compilerVersion ??= [worker("compiler"), new URL("package.json", packageRoot)]
    .map((file) => digest(readFileSync(file)))
    .join();
  return `${digest(JSON.stringify([compilerVersion, unit]))}.cpp.bin`;
}

/** A listing is compiled once, and kept in the user's cache. */
export const compile: Compile = async (unit, options) => {
  const kept = await readCache(binaryName(unit));
  const built = kept ? unpackBinary(kept) : await compiler.compile(unit, options);
  if (!kept && typeof built === "object" && "wasm" in built)
    await writeCache(binaryName(unit), packBinary(built));
  return built;
};

const recorders = {
  python: new Recorder(pythonWorkers(scripts)),
  cpp: new CppRecorder(compile, nodeWorkers(worker("runner"))),
};

/** A program of either language is confined, and starts clean. */
export const recorder = {
  record: (program: Program, options?: RecordOptions): Promise<Recording> =>
    recorders[program.language].record(program, options),
};
