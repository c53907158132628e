// Installs the dependencies if they are missing or older than the lock file, and builds.
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";

const changedAt = (path) =>
  statSync(new URL(`../${path}`, import.meta.url), { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
  const options = { cwd: new URL("..", import.meta.url), stdio: "inherit", shell: true };
  const { status } = spawnSync("npm ci --include=dev --ignore-scripts", options);
  if (status !== 0) process.exit(status ?? 1);
}
await import("./build.mjs");
