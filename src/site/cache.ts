import { mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import envPaths from "env-paths";
import { digest } from "./files.ts";
import { writeWhole } from "./text-file.ts";

const FOLDER = envPaths("gaam", { suffix: "" }).cache;
const CHECK_LENGTH = digest("").length;

/** Keeps what `make` gives in the user's cache. `name` must hold a hash of all that it depends on. */
export async function cached(name: string, make: () => Promise<Uint8Array>): Promise<Uint8Array> {
  const path = join(FOLDER, name);
  const kept = await readFile(path).catch(() => Buffer.alloc(0));
  const content = kept.subarray(CHECK_LENGTH);
  if (kept.subarray(0, CHECK_LENGTH).toString() === digest(content)) return content;
  const made = await make();
  try {
    await mkdir(FOLDER, { recursive: true });
    await writeWhole(path, Buffer.concat([Buffer.from(digest(made)), made]));
  } catch {
    // Without a cache the next build is only slower.
  }
  return made;
}
