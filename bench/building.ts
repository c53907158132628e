import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BUILT_IN, slugsIn } from "../src/book/book.ts";
import { type Figure, milliseconds } from "./figures.ts";

export async function* building(): AsyncGenerator<Figure> {
  const folder = mkdtempSync(join(tmpdir(), "gaam-build-"));
  const env = { ...process.env, XDG_CACHE_HOME: join(folder, "cache") };
  const lessons = (await slugsIn(BUILT_IN)).length;
  const build = () =>
    milliseconds(() => execFileSync("node", ["bin/gaam.js", "build", "-o", join(folder, "site")], { env })) /
    (1000 * lessons);
  try {
    yield {
      what: `Building the book from an empty cache, for each of ${lessons} lessons`,
      value: build(),
      unit: "s",
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
