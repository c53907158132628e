import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The recorder's Python files, by their paths from the folder above the package. `root` is the top of the repository. */
export function readRecorderSources(root = ".") {
  const folder = join(root, "src/languages/python/gaam_recorder");
  const names = readdirSync(folder).filter((name) => name.endsWith(".py"));
  return Object.fromEntries(
    names.sort().map((name) => [`gaam_recorder/${name}`, readFileSync(join(folder, name), "utf8")]),
  );
}
