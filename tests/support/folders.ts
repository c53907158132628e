import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

const made = [];
process.on("exit", () => made.forEach(remove));

function remove(folder) {
  rmSync(folder, { recursive: true, force: true });
}

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** A new folder with these files, by their paths. */
export function folderWith(files = {}) {
  made.push(mkdtempSync(join(tmpdir(), "gaam-")));
  return writeFiles(made.at(-1), files);
}

export const removeFolders = () => made.splice(0).forEach(remove);
