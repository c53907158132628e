// Builds dist/: the command and the library for Node, and the client that every site ships.
import { readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { cutFonts } from "./lean-fonts.mjs";
import { notices } from "./notices.mjs";
import { retriedImports } from "./on-demand.mjs";
import { readRecorderSources } from "./recorder-sources.mjs";
import { writeTypes } from "./types.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));

const shared = {
  absWorkingDir: root,
  bundle: true,
  format: "esm",
  charset: "utf8",
  logLevel: "warning",
  metafile: true,
  loader: { ".typ": "text", ".h": "text", ".py": "text", ".cpp": "text", ".md": "text", ".woff2": "file" },
  define: { RECORDER_SOURCES: JSON.stringify(readRecorderSources(root)) },
};

const forBrowsers = {
  ...shared,
  outdir: "dist/client",
  entryNames: "[name]-[hash]",
  target: ["es2022", "chrome108", "firefox114", "safari16"],
  minify: true,
  alias: { "lean-fonts": "./dist/fonts" },
};

/** KaTeX lists each font in three formats, and every browser that runs the player reads WOFF2. */
const onlyWoff2 = {
  name: "only-woff2",
  setup(builder) {
    builder.onLoad({ filter: /katex\.css$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8")).replace(/, url\([^)]*\.(woff|ttf)\) format\("\w+"\)/g, ""),
      loader: "css",
    }));
  },
};

const oneLanguage = {
  name: "one-language",
  setup(builder) {
    builder.onLoad({ filter: /locale.at-hand\.ts$/ }, () => ({ contents: "export const AT_HAND = {};" }));
  },
};

/** A run in a file of its own has no article, and leaves rare characters to the device's fonts. */
const fewFonts = {
  name: "few-fonts",
  setup(builder) {
    builder.onLoad({ filter: /styles.(maths|whole-fonts)\.css$/ }, () => ({ contents: "", loader: "css" }));
  },
};

await rm(join(root, "dist"), { recursive: true, force: true });
await cutFonts(join(root, "dist/fonts"));
const [, , standalone, ...bundles] = await Promise.all([
  writeTypes(root),
  build({
    ...shared,
    entryPoints: {
      cli: "src/cli/main.ts",
      index: "src/index.ts",
      "compiler-worker": "src/languages/cpp/compile/node-worker.ts",
      "runner-worker": "src/languages/cpp/run/node-worker.ts",
    },
    outdir: "dist/node",
    platform: "node",
    target: "node20",
    packages: "external",
    splitting: true,
  }),
  build({
    ...forBrowsers,
    entryPoints: { player: "src/player/standalone/main.tsx", style: "src/site/styles/index.css" },
    outdir: "dist/standalone",
    entryNames: "[name]",
    loader: { ".woff2": "dataurl" },
    plugins: [fewFonts, oneLanguage],
  }),
  build({
    ...forBrowsers,
    entryPoints: ["src/offline/service-worker.ts"],
    outdir: "dist",
    entryNames: "[name]",
    format: "iife",
  }),
  // Its packages stay apart, so that a lesson's bundle holds only those that it uses.
  build({
    ...shared,
    entryPoints: ["src/lesson/api.ts"],
    outfile: "dist/lesson-api.js",
    target: "es2022",
    packages: "external",
  }),
  build({
    ...forBrowsers,
    entryPoints: {
      page: "src/player/lesson/main.tsx",
      playground: "src/player/playground/main.tsx",
      style: "src/site/styles/index.css",
      worker: "src/worker/main.ts",
    },
    splitting: true,
    // Even unused, an object that is defined adds an import to every chunk.
    define: {},
    plugins: [onlyWoff2, oneLanguage, retriedImports],
  }),
  build({
    ...forBrowsers,
    entryPoints: {
      counting: "src/player/lesson/puzzles/counting-worker.ts",
      front: "src/player/front/main.ts",
      compiler: "src/languages/cpp/compile/browser-worker.ts",
      runner: "src/languages/cpp/run/browser-worker.ts",
      typst: "src/print/worker.ts",
      updater: "src/offline/updater.ts",
    },
  }),
  build({
    ...forBrowsers,
    entryPoints: { offline: "src/player/offline/main.tsx" },
    plugins: [oneLanguage],
  }),
  build({
    ...forBrowsers,
    entryPoints: { python: "src/languages/python/browser-worker.ts" },
    format: "iife",
  }),
  build({
    ...shared,
    entryPoints: { "python-worker": "src/languages/python/node-worker.ts" },
    outdir: "dist/node",
    target: "node20",
    format: "iife",
    globalName: "guest",
    minifyWhitespace: true,
    // Emscripten has code for Node and for `eval`, which never runs in a bare realm.
    external: ["node:*", "ws"],
    define: { ...shared.define, "import.meta.url": '""' },
    logOverride: { "direct-eval": "silent" },
  }),
  // A confined process may read no file, so each of these is given to it as one text.
  build({
    ...shared,
    entryPoints: ["src/engine/confined/keeper.ts", "src/engine/confined/realm.ts"],
    outdir: "dist/node",
    entryNames: "confined-[name]",
    platform: "node",
    target: "node20",
    format: "cjs",
  }),
]);
await rm(join(root, "dist/fonts"), { recursive: true });
const shippedIn = (...builds) => builds.flatMap(({ metafile }) => Object.keys(metafile.inputs));
await writeFile(join(root, "dist/standalone/notices.txt"), await notices(root, shippedIn(standalone), false));
await writeFile(join(root, "dist/notices.txt"), await notices(root, shippedIn(standalone, ...bundles), true));
