import { decodeText } from "../locale/text-file.ts";
import { readBytes } from "../system/disk.ts";
import { Mistake } from "./mistake.ts";

/** One of a book's own files. */
export async function readBookFile(path: string): Promise<string> {
  const text = decodeText(await readBytes(path));
  if (text === undefined) throw new Mistake({ path, line: 1 }, "mistake.encoding");
  return text;
}
