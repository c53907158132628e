import { readFile, rename, rm, writeFile } from "node:fs/promises";
import { Refusal } from "../locale/messages.ts";
import { decodeText } from "./text.ts";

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

export async function readText(path: string, bytes = readBytes(path)): Promise<string> {
  const text = decodeText(await bytes);
  if (text === undefined) throw new Refusal("file.encoding", { path });
  return text;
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
