import { readFileSync } from "node:fs";
import { nodeWorkers } from "../../engine/node-workers.ts";
import { digest, readCache, writeCache } from "../../system/cache.ts";
import { nodeScript, packageRoot } from "../../system/package.ts";
import type { Unit } from "./compile/build.ts";
import { type Compile, compilerIn } from "./compiler.ts";
import { cppEngine } from "./engine.ts";
import { packBinary, unpackBinary } from "./layout.ts";

/** A site's build compiles two listings at a time. */
const compileAnew = compilerIn(nodeWorkers(nodeScript("compiler-worker")), 2);
const VERSION = [nodeScript("compiler-worker"), new URL("package.json", packageRoot)].map((file) =>
  digest(readFileSync(file)),
);

/** The name of a compiled listing. It changes with the compiler's version and with our hooks. */
export const binaryName = (unit: Unit): string => `${digest(JSON.stringify([VERSION, unit]))}.cpp.bin`;

/** A listing is compiled once, and kept in the user's cache. */
export const compile: Compile = async (unit, how) => {
  const kept = await readCache(binaryName(unit));
  if (kept) return unpackBinary(kept);
  const built = await compileAnew(unit, how);
  if (typeof built === "object" && "wasm" in built) await writeCache(binaryName(unit), packBinary(built));
  return built;
};

export const engine = cppEngine(compile, nodeWorkers(nodeScript("runner-worker")));
