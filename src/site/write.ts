import { lstat, mkdir, mkdtemp, readdir, readFile, rename, rm, rmdir, writeFile } from "node:fs/promises";
import { dirname, isAbsolute, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { isFixed } from "../engine/downloads/kept.ts";
import { Refusal } from "../locale/messages.ts";
import { reasonOf } from "../system/disk.ts";
import type { Content, Files } from "../system/files.ts";

/** Lists what a build wrote, so that the next one removes only that. */
export const RECEIPT = ".gaam-site.json";
/** A build first writes its files, by number, into a folder with this name and six random characters. */
const ASIDE = ".gaam-";

/** Removes what builds that were cut off had written aside. A folder that holds anything else is not ours. */
async function clearLeftovers(folder: string): Promise<void> {
  const entriesOf = (path: string) => readdir(path, { withFileTypes: true });
  for (const entry of await entriesOf(folder)) {
    if (!entry.isDirectory() || !new RegExp(`^\\${ASIDE}[a-zA-Z0-9]{6}$`).test(entry.name)) continue;
    const aside = join(folder, entry.name);
    const inside = await entriesOf(aside);
    if (inside.every((each) => each.isFile() && /^\d+$/.test(each.name)))
      await rm(aside, { recursive: true });
  }
}

/** What the last build wrote there. A folder that is someone else's is refused. */
export async function previousFiles(folder: string): Promise<string[]> {
  const present = await readdir(folder).catch(() => []);
  if (present.every((name) => name.startsWith(".") && name !== RECEIPT)) return [];
  try {
    const { files } = JSON.parse(await readFile(join(folder, RECEIPT), "utf8")) as { files: string[] };
    return files.filter((path) => !isAbsolute(path) && !path.split(/[\\/]/).includes(".."));
  } catch {
    throw new Refusal("cli.occupied", { path: folder });
  }
}

const foldersOf = (path: string): string[] =>
  dirname(path) === "." ? [] : [dirname(path), ...foldersOf(dirname(path))];

/** The first thing that stands where the site needs a file or a folder, and is not ours. A link could lead anywhere. */
async function obstacleIn(
  folder: string,
  paths: readonly string[],
  previous: readonly string[],
): Promise<string | undefined> {
  const found = (path: string) => lstat(join(folder, path)).catch(() => undefined);
  for (const path of new Set([...paths, ...previous].flatMap(foldersOf)))
    if ((await found(path))?.isDirectory() === false) return path;
  for (const path of paths) {
    const present = await found(path);
    if (present && !(present.isFile() && previous.includes(path))) return path;
  }
  return undefined;
}

/** Binaries are compiled and packed off this thread, so two at a time are made beside the pages that it sets. */
async function made(files: Files, onProgress: (done: number) => void): Promise<Map<string, Content>> {
  const contents = new Map<string, Content>();
  const [binaries = [], pages = []] = [true, false].map((isBinary) =>
    [...files].filter(([path]) => path.endsWith(".bin") === isBinary).values(),
  );
  const lane = async (queue: Iterable<[string, () => Promise<Content>]>) => {
    for (const [path, make] of queue) {
      onProgress(contents.set(path, await make()).size);
      // The other lanes' workers get their turn to be heard.
      await setImmediate();
    }
  };
  await Promise.all([binaries, binaries, pages].map(lane));
  return contents;
}

/** All is made, and then written aside, before any of it is moved into place: so a failed build leaves the last site whole. */
export async function writeSite(
  files: Files,
  folder: string,
  onProgress: (done: number) => void,
): Promise<void> {
  const previous = await previousFiles(folder);
  // A page goes in after the files that it names, and the service worker after all.
  const rank = (path: string) => (isFixed(path) ? 0 : path === "sw.js" ? 2 : 1);
  const paths = [...files.keys()].sort((a, b) => rank(a) - rank(b));
  const obstacle = await obstacleIn(folder, paths, previous);
  if (obstacle) throw new Refusal("cli.foreign", { path: join(folder, obstacle) });
  const contents = await made(files, onProgress);
  let aside = "";
  // Half a receipt, left by a power cut, would make the whole site someone else's.
  const writeReceipt = async (listed: string[]) => {
    const draft = join(aside, `${paths.length}`);
    await writeFile(draft, JSON.stringify({ version: 1, files: listed }), { flush: true });
    await rename(draft, join(folder, RECEIPT));
  };
  try {
    await mkdir(folder, { recursive: true });
    await clearLeftovers(folder);
    aside = await mkdtemp(join(folder, ASIDE));
    for (const [index, path] of paths.entries())
      await writeFile(join(aside, `${index}`), contents.get(path) ?? "");
    await writeReceipt([...previous, ...paths]);
    for (const [index, path] of paths.entries()) {
      await mkdir(dirname(join(folder, path)), { recursive: true });
      await rename(join(aside, `${index}`), join(folder, path));
    }
    for (const path of previous.filter((each) => !files.has(each))) {
      await rm(join(folder, path), { force: true });
      // Only an empty folder can be removed.
      for (const above of foldersOf(path)) await rmdir(join(folder, above)).catch(() => {});
    }
    await writeReceipt(paths);
  } catch (error) {
    throw new Refusal("file.write", { path: folder, reason: reasonOf(error) });
  } finally {
    if (aside) await rm(aside, { recursive: true, force: true });
  }
}
