import { readFile, rename, rm, writeFile } from "node:fs/promises";
import { Refusal } from "../locale/messages.ts";

/** A system error without its code and path, which the message around it gives. */
export const reasonOf = (error: unknown): string =>
  (error as Error).message.replace(/^[A-Z]+: |, \w+( '.*)?$/g, "");

export function readBytes(path: string): Promise<Uint8Array> {
  return readFile(path).catch((error: NodeJS.ErrnoException) => {
    throw new Refusal(error.code === "ENOENT" ? "file.missing" : "file.read", {
      path,
      reason: reasonOf(error),
    });
  });
}

function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  return (first === 0xfe && second === 0xff) || (first === 0 && second) ? "utf-16be" : "utf-8";
}

/** A text file as editors save it: UTF-8 or UTF-16, with or without a mark, and any line ends. */
export async function readText(path: string): Promise<string> {
  const bytes = await readBytes(path);
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes).replace(/\r\n?/g, "\n");
  } catch {
    throw new Refusal("file.encoding", { path });
  }
}

/** Writes all of a file or none of it. */
export async function writeWhole(path: string, bytes: Uint8Array): Promise<void> {
  const partial = `${path}.${process.pid}.part`;
  try {
    await writeFile(partial, bytes);
    await rename(partial, path);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => {});
    throw new Refusal("file.write", { path, reason: reasonOf(error) });
  }
}
