// Checks the workflow that the manual gives to teachers.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { resolve } from "node:path";

const FOLDER = resolve("node_modules/.cache/actionlint");
const INSTALLED = `${FOLDER}/bin/actionlint`;

const has = (program) => spawnSync(program, ["--version"]).status === 0;
const run = (program, ...words) => spawnSync(program, words, { stdio: "inherit" }).status ?? 1;

if (has("actionlint")) process.exit(run("actionlint", "docs/pages.yml"));
if (!existsSync(INSTALLED) && !has("micromamba")) {
  console.warn("actionlint was SKIPPED: install it, or micromamba.");
  process.exit(0);
}
if (!existsSync(INSTALLED))
  run("micromamba", "create", "-qy", "-p", FOLDER, "-c", "conda-forge", "actionlint");
process.exit(run(INSTALLED, "docs/pages.yml"));
