// Python's workers under Node, with the files that they may not read for themselves.
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { confinedWorkers } from "../../engine/confined/spawn.ts";
import type { Spawn } from "../../engine/protocol.ts";
import { distrusting } from "../../engine/sandbox.ts";
import { digest, readCache, writeCache } from "../../system/cache.ts";
import type { PythonFiles } from "./node-worker.ts";
import { RUNTIME_FILES, type RuntimeFile } from "./runtime.ts";

const read = (name: RuntimeFile) => readFile(createRequire(import.meta.url).resolve(RUNTIME_FILES[name]));

/** `built` is the folder of the scripts that were built for Node. */
export function pythonWorkers(built: URL): Spawn {
  let snapshotName = "";
  const load = async () => {
    const script = await readFile(new URL("python-worker.js", built), "utf8");
    // The script holds the recorder and names Pyodide's build. What that puts in memory depends on V8.
    snapshotName = `${digest(script + process.versions.v8)}.snapshot`;
    const [wasm, library, snapshot] = await Promise.all([
      read("pyodide.asm.wasm"),
      read("python_stdlib.zip"),
      readCache(snapshotName),
    ]);
    return { script, files: { wasm, library, snapshot } satisfies PythonFiles };
  };
  return distrusting(confinedWorkers(built, load), (snapshot) => writeCache(snapshotName, snapshot));
}
