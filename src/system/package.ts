// Gaam's own files, where it is installed.
import { readFileSync } from "node:fs";

/** This module is in `src/system/` or, once built, in `dist/node/`. */
export const packageRoot = new URL("../../", import.meta.url);

export const NODE_SCRIPTS = new URL("dist/node/", packageRoot);
export const nodeScript = (name: string): URL => new URL(`${name}.js`, NODE_SCRIPTS);

/** By an entry point's name or its path from `src/`: its file, and then all that it imports at once. */
const ENTRIES: Record<string, string[]> = JSON.parse(
  readFileSync(new URL("dist/client.json", packageRoot), "utf8"),
);

/** The paths in a site of these entry points of the client, and of all that they import at once. */
export const scriptsOf = (...entries: readonly string[]): string[] =>
  [...new Set(entries.flatMap((entry) => ENTRIES[entry] as string[]))].map((name) => `assets/${name}`);

/** Its name holds a hash of its content. */
export const entryPath = (entry: string): string => scriptsOf(entry)[0] as string;
