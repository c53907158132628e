import { Uint8ArrayReader, Uint8ArrayWriter, ZipReader } from "@zip.js/zip.js/lib/zip-core-native.js";
import { Refusal } from "../locale/messages.ts";
import { MOST_TEST_BYTES, type PackedFile } from "./test-files.ts";

/** Nothing is unpacked until it is read, and then only into memory. */
export async function filesInZip(name: string, bytes: Uint8Array): Promise<PackedFile[]> {
  const damaged = (): never => {
    throw new Refusal("tests.zip", { path: name });
  };
  const options = { useWebWorkers: false, checkCrc32: true, filenameValidation: "tolerant" } as const;
  const entries = await new ZipReader(new Uint8ArrayReader(bytes), options).getEntries().catch(damaged);
  if (entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > MOST_TEST_BYTES)
    throw new Refusal("tests.large", { path: name, limit: MOST_TEST_BYTES / 1e6 });
  return entries.flatMap((entry) => {
    // Windows' PowerShell writes backslashes.
    const path = entry.filename.replaceAll("\\", "/").replace(/^\.\//, "");
    if (/^\/|^[a-z]:|(^|\/)\.\.(\/|$)/i.test(path)) throw new Refusal("tests.outside", { path, name });
    if (entry.directory) return [];
    return {
      path,
      size: entry.uncompressedSize,
      read: () => entry.getData(new Uint8ArrayWriter()).catch(damaged),
    };
  });
}
