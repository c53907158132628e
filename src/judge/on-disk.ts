import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { readBytes } from "../system/disk.ts";
import { MOST_TEST_BYTES, type PackedFile, type TestSet, testsIn } from "./test-files.ts";
import { filesInZip } from "./zip.ts";

async function filesInFolder(folder: string): Promise<PackedFile[]> {
  const files: PackedFile[] = [];
  for (const name of await readdir(folder, { recursive: true })) {
    const found = await stat(join(folder, name)).catch(() => undefined);
    if (found?.isFile())
      files.push({
        path: name.replaceAll("\\", "/"),
        size: found.size,
        read: () => readBytes(join(folder, name)),
      });
  }
  return files;
}

/** The tests in a folder or a zip. */
export async function readTests(path: string): Promise<TestSet> {
  const isFolder = (await stat(path).catch(() => undefined))?.isDirectory();
  return testsIn(
    path,
    isFolder ? await filesInFolder(path) : await filesInZip(path, await readBytes(path, MOST_TEST_BYTES)),
  );
}
