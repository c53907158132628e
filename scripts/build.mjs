// Builds dist/: the command and the library for Node, and the client that every site ships.
import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const root = fileURLToPath(new URL("..", import.meta.url));
const recorder = join(root, "src/record/python/gaam_recorder");

const names = (await readdir(recorder)).filter((name) => name.endsWith(".py")).sort();
const sources = await Promise.all(names.map(async (name) => [name, await readFile(join(recorder, name), "utf8")]));

const shared = {
  absWorkingDir: root,
  bundle: true,
  format: "esm",
  charset: "utf8",
  logLevel: "warning",
  define: { RECORDER_SOURCES: JSON.stringify(Object.fromEntries(sources)) },
};

await rm(join(root, "dist"), { recursive: true, force: true });
await build({
  ...shared,
  entryPoints: { "python-worker": "src/record/python/node-worker.ts" },
  outdir: "dist", platform: "node", target: "node20", packages: "external", splitting: true,
});
