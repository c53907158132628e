import { readdirSync, readFileSync } from "node:fs";

const FOLDER = "src/languages/python/gaam_recorder/";

/** The recorder's Python files, by their paths from the folder above the package. */
export const RECORDER_SOURCES = Object.fromEntries(
  readdirSync(FOLDER)
    .filter((name) => name.endsWith(".py"))
    .sort()
    .map((name) => [`gaam_recorder/${name}`, readFileSync(FOLDER + name, "utf8")]),
);

const define = { RECORDER_SOURCES: JSON.stringify(RECORDER_SOURCES) };

/** Its workers, as options for esbuild. */
export const workers = {
  browser: { entryPoints: { python: "src/languages/python/browser-worker.ts" }, format: "iife", define },
  node: {
    entryPoints: { "python-worker": "src/languages/python/node-worker.ts" },
    platform: "browser",
    packages: "bundle",
    format: "iife",
    globalName: "guest",
    minifyWhitespace: true,
    // Emscripten has code for Node and for `eval`, which never runs in a bare realm.
    external: ["node:*", "ws"],
    define: { ...define, "import.meta.url": '""' },
    logOverride: { "direct-eval": "silent" },
  },
};
