import { createReadStream } from "node:fs";
import type { Readable } from "node:stream";
import writeFileAtomic from "write-file-atomic";
import { Refusal } from "../locale/messages.ts";
import { decodeText, largestFileFor } from "../locale/text-file.ts";

/** A system error without its code and path, which the message around it gives. */
export const reasonOf = (error: unknown): string =>
  (error as Error).message.replace(/^[A-Z]+: |, \w+( '.*)?$/g, "");

/** Far more than any file of a book, or any picture in it. */
const LARGEST_FILE = 50_000_000;

/** Stops reading soon after `most` bytes. `limit` is what the refusal says may be given. */
async function readUpTo(path: string, from: Readable, most: number, limit: number): Promise<Uint8Array> {
  const parts: Buffer[] = [];
  let size = 0;
  try {
    for await (const part of from) {
      size += part.length;
      if (size > most) break;
      parts.push(part);
    }
  } catch (error) {
    const key = (error as NodeJS.ErrnoException).code === "ENOENT" ? "file.missing" : "file.read";
    throw new Refusal(key, { path, reason: reasonOf(error) });
  }
  if (size > most) throw new Refusal("file.large", { path, limit });
  return Buffer.concat(parts);
}

export const readBytes = (path: string, limit = LARGEST_FILE): Promise<Uint8Array> =>
  readUpTo(path, createReadStream(path), limit, limit);

export async function readText(
  path: string,
  limit = LARGEST_FILE,
  from: Readable = createReadStream(path),
): Promise<string> {
  const text = decodeText(await readUpTo(path, from, largestFileFor(limit), limit));
  if (text === undefined) throw new Refusal("file.encoding", { path });
  return text;
}

/** Writes all of a file or none of it. */
export async function writeWhole(path: string, bytes: Uint8Array): Promise<void> {
  try {
    await writeFileAtomic(path, Buffer.from(bytes));
  } catch (error) {
    throw new Refusal("file.write", { path, reason: reasonOf(error) });
  }
}
