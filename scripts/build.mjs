// Builds dist/: the command and the library for Node, and the client that every site ships.
import { readFile, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { lookup } from "mrmime";
import { cutFonts } from "./lean-fonts.mjs";
import { notices } from "./notices.mjs";
import { LANGUAGES, onDemand } from "./on-demand.mjs";
import { writeTypes } from "./types.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));

const shared = {
  absWorkingDir: root,
  bundle: true,
  format: "esm",
  charset: "utf8",
  logLevel: "warning",
  metafile: true,
  loader: {
    ".typ": "text",
    ".h": "text",
    ".py": "text",
    ".cpp": "text",
    ".md": "text",
    ".txt": "text",
    ".yaml": "text",
    ".woff2": "file",
  },
};

const forNode = { ...shared, outdir: "dist/node", platform: "node", target: "node20", packages: "external" };

const forBrowsers = {
  ...shared,
  outdir: "dist/client",
  entryNames: "[name]-[hash]",
  target: ["es2022", "chrome108", "firefox114", "safari16.4"],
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

/** The messages are built once, so that a page and its worker download one file between them. */
const messagesFrom = (built) => ({
  name: "shared-messages",
  setup(builder) {
    const entries = entriesIn([built]);
    builder.onResolve({ filter: /^\.\/(fa|en)(-more)?\.ts$/ }, ({ path }) => ({
      path: `./${entries[basename(path, ".ts")][0]}`,
      external: true,
    }));
  },
});

/** Every reader downloads the service worker, and two thirds of it would be types of files that no site has. */
const siteTypes = {
  name: "site-types",
  setup(builder) {
    const endings = "css gif html jpeg jpg js json png svg txt webmanifest webp woff2".split(" ");
    const types = JSON.stringify(Object.fromEntries(endings.map((ending) => [ending, lookup(ending)])));
    builder.onLoad({ filter: /mrmime/ }, () => ({
      contents: `export const lookup = (path) => (${types})[path.split(".").pop().toLowerCase()];`,
    }));
  },
};

/** A run in a file of its own has no article, and leaves rare characters to the device's fonts. */
const fewFonts = {
  name: "few-fonts",
  setup(builder) {
    builder.onLoad({ filter: /styles.(maths|whole-fonts)\.css$/ }, () => ({ contents: "", loader: "css" }));
  },
};

/** For `system/package.ts`: each entry point of the client, with all that it imports at once. */
function entriesIn(builds) {
  const outputs = Object.assign({}, ...builds.map(({ metafile }) => metafile.outputs));
  const entries = Object.entries(outputs).flatMap(([path, { entryPoint }]) => {
    if (!entryPoint || !path.startsWith("dist/client/")) return [];
    const needed = new Set([path]);
    for (const each of needed)
      for (const { kind, path: imported } of outputs[each].imports)
        if (kind === "import-statement") needed.add(imported);
    const names = [basename(path).replace(/-\w+\.\w+$/, ""), entryPoint.replace("src/", "")];
    return names.map((name) => [name, [...needed].map((each) => basename(each))]);
  });
  return Object.fromEntries(entries);
}

const languages = await Promise.all(LANGUAGES.map((name) => import(`../src/languages/${name}/build.mjs`)));
await rm(join(root, "dist"), { recursive: true, force: true });
await cutFonts(join(root, "dist/fonts"));
const messages = await build({
  ...forBrowsers,
  entryPoints: ["fa", "en", "fa-more", "en-more"].map((name) => `src/locale/${name}.ts`),
});
const sharedMessages = messagesFrom(messages);
const [, , standalone, ...bundles] = await Promise.all([
  writeTypes(root),
  build({ ...forNode, entryPoints: { cli: "src/cli/main.ts", index: "src/index.ts" }, splitting: true }),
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
    plugins: [siteTypes],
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
      solve: "src/player/solve/main.tsx",
      style: "src/site/styles/index.css",
      bench: "src/site/styles/bench.css",
      cover: "src/site/styles/cover.css",
    },
    splitting: true,
    plugins: [
      onlyWoff2,
      oneLanguage,
      sharedMessages,
      onDemand(root, "src/player/page.ts", "src/player/player.tsx"),
    ],
  }),
  build({
    ...forBrowsers,
    entryPoints: { worker: "src/worker/main.ts" },
    splitting: true,
    plugins: [oneLanguage, sharedMessages, onDemand(root, "src/worker/lesson-service.ts")],
  }),
  build({
    ...forBrowsers,
    entryPoints: {
      counting: "src/player/lesson/puzzles/counting-worker.ts",
      typst: "src/print/worker.ts",
      updater: "src/offline/updater.ts",
    },
  }),
  build({
    ...forBrowsers,
    entryPoints: { front: "src/player/front/main.ts" },
    splitting: true,
    plugins: [oneLanguage, sharedMessages, onDemand(root)],
  }),
  build({
    ...forBrowsers,
    entryPoints: { offline: "src/player/offline/main.tsx" },
    plugins: [oneLanguage],
  }),
  ...languages.flatMap(({ workers }) => [
    build({ ...forBrowsers, ...workers.browser }),
    build({ ...forNode, ...workers.node }),
  ]),
  // A confined process may read no file, so each of these is given to it as one text.
  build({
    ...forNode,
    entryPoints: ["src/engine/confined/keeper.ts", "src/engine/confined/realm.ts"],
    entryNames: "confined-[name]",
    format: "cjs",
  }),
]);
await rm(join(root, "dist/fonts"), { recursive: true });
await writeFile(join(root, "dist/client.json"), JSON.stringify(entriesIn([messages, ...bundles])));
const shippedIn = (...builds) => builds.flatMap(({ metafile }) => Object.keys(metafile.inputs));
await writeFile(join(root, "dist/standalone/notices.txt"), await notices(root, shippedIn(standalone), false));
await writeFile(join(root, "dist/notices.txt"), await notices(root, shippedIn(standalone, ...bundles), true));
