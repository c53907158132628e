import { readBytes } from "../run/disk.ts";
import { decodeText } from "../run/text.ts";
import { Mistake } from "./mistake.ts";

/** One of a book's own files. */
export async function readBookFile(path: string): Promise<string> {
  const text = decodeText(await readBytes(path));
  if (text === undefined) throw new Mistake({ path, line: 1 }, "mistake.encoding");
  return text;
}
