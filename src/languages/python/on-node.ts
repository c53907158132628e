import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { confinedWorkers } from "../../engine/confined/spawn.ts";
import type { Engine } from "../../engine/engine.ts";
import { Pool } from "../../engine/pool.ts";
import { distrusting } from "../../engine/sandbox.ts";
import { digest, readCache, writeCache } from "../../system/cache.ts";
import { NODE_SCRIPTS, nodeScript } from "../../system/package.ts";
import type { PythonFiles } from "./node-worker.ts";
import { RUNTIME_FILES, type RuntimeFile } from "./runtime.ts";

const read = (name: RuntimeFile) => readFile(createRequire(import.meta.url).resolve(RUNTIME_FILES[name]));

let snapshotName = "";

/** What a confined worker may not read for itself. */
async function load() {
  const script = await readFile(nodeScript("python-worker"), "utf8");
  // The script holds the recorder and names Pyodide's build. What that puts in memory depends on V8.
  snapshotName = `${digest(script + process.versions.v8)}.snapshot`;
  const [wasm, library, snapshot] = await Promise.all([
    read("pyodide.asm.wasm"),
    read("python_stdlib.zip"),
    readCache(snapshotName),
  ]);
  return { script, files: { wasm, library, snapshot } satisfies PythonFiles };
}

export const engine: Engine = {
  workers: new Pool(
    distrusting(confinedWorkers(NODE_SCRIPTS, load), (snapshot) => writeCache(snapshotName, snapshot)),
  ),
  // A worker rewrites a source itself, and keeps the result.
  prepare: async () => ({ built: undefined }),
};
