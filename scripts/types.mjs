import { execFile } from "node:child_process";
import { createRequire } from "node:module";
import { promisify } from "node:util";

/** Writes the library's declarations. `npm run lint` is what checks them. */
export function writeTypes(root) {
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  return promisify(execFile)(process.execPath, [tsc, "-p", "tsconfig.types.json"], { cwd: root });
}
