import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";

export const onPath = (program) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find((path) => existsSync(path));

/** A program's path: on the PATH, or else installed from conda-forge. Nothing, if there is no `micromamba` either. */
export function installed(program) {
  if (onPath(program)) return onPath(program);
  const folder = resolve("node_modules/.cache", program);
  const path = join(folder, "bin", program);
  if (!existsSync(path))
    spawnSync("micromamba", ["create", "-qy", "-p", folder, "-c", "conda-forge", program], {
      stdio: "inherit",
    });
  return existsSync(path) ? path : undefined;
}
