import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, isAbsolute, join } from "node:path";
import { Refusal } from "../locale/messages.ts";
import type { Files } from "./files.ts";
import { reasonOf } from "./text-file.ts";

/** Lists what a build wrote, so that the next one removes only that. */
const RECEIPT = ".gaam-site.json";

async function previousFiles(folder: string): Promise<string[]> {
  const present = await readdir(folder).catch(() => []);
  if (present.every((name) => name.startsWith(".") && name !== RECEIPT)) return [];
  try {
    const { files } = JSON.parse(await readFile(join(folder, RECEIPT), "utf8")) as { files: string[] };
    return files.filter((path) => !isAbsolute(path) && !path.includes(".."));
  } catch {
    throw new Refusal("cli.occupied", { path: folder });
  }
}

/** Nothing is written until every file has been made, so a fault in a lesson leaves the last site whole. */
export async function writeSite(
  files: Files,
  folder: string,
  onProgress: (done: number) => void,
): Promise<void> {
  const previous = await previousFiles(folder);
  const contents = new Map([
    [RECEIPT, JSON.stringify({ version: 1, files: [...files.keys()] }) as string | Uint8Array],
  ]);
  for (const [path, make] of files) onProgress(contents.set(path, await make()).size - 1);
  try {
    for (const [path, content] of contents) {
      await mkdir(dirname(join(folder, path)), { recursive: true });
      await writeFile(join(folder, path), content);
    }
    for (const path of previous) if (!files.has(path)) await rm(join(folder, path), { force: true });
  } catch (error) {
    throw new Refusal("file.write", { path: folder, reason: reasonOf(error) });
  }
}
