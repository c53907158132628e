// Checks the workflow that the manual gives to teachers.
import { spawnSync } from "node:child_process";
import { installed, onPath } from "./installed.mjs";

if (onPath("actionlint") || onPath("micromamba"))
  process.exitCode =
    spawnSync(installed("actionlint") ?? "actionlint", ["docs/pages.yml"], { stdio: "inherit" }).status ?? 1;
else console.warn("actionlint was SKIPPED: install it, or micromamba.");
