import { createHash } from "node:crypto";
import { mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import envPaths from "env-paths";
import writeFileAtomic from "write-file-atomic";

export const digest = (content: string | Uint8Array): string =>
  createHash("sha256").update(content).digest("hex").slice(0, 16);

const FOLDER = envPaths("gaam", { suffix: "" }).cache;
const CHECK_LENGTH = digest("").length;

/** Nothing if it was never kept, or has been damaged since. */
export async function readCache(name: string): Promise<Uint8Array | undefined> {
  const kept = await readFile(join(FOLDER, name)).catch(() => Buffer.alloc(0));
  const content = kept.subarray(CHECK_LENGTH);
  return kept.subarray(0, CHECK_LENGTH).toString() === digest(content) ? content : undefined;
}

export async function writeCache(name: string, content: Uint8Array): Promise<void> {
  try {
    await mkdir(FOLDER, { recursive: true });
    await writeFileAtomic(join(FOLDER, name), Buffer.concat([Buffer.from(digest(content)), content]), {
      fsync: false,
    });
  } catch {
    // Without a cache the next time is only slower.
  }
}

/** Keeps what `make` gives in the user's cache. `name` must hold a hash of all that it depends on. */
export async function cached(name: string, make: () => Promise<Uint8Array>): Promise<Uint8Array> {
  const kept = await readCache(name);
  if (kept) return kept;
  const made = await make();
  await writeCache(name, made);
  return made;
}
