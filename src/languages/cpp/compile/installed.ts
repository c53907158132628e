// The compiler's files, as Node finds them.
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { createTar } from "nanotar";
import { cached, digest } from "../../../system/cache.ts";
import { KIT_RECIPE, makeHeader, makeKit } from "./kit.ts";
import { loadTools } from "./serve.ts";
import type { Tools } from "./tools.ts";

const FOLDER = dirname(createRequire(import.meta.url).resolve("@yowasp/clang"));

export const readLlvm = (): Promise<Uint8Array<ArrayBuffer>> => readFile(join(FOLDER, "llvm.core.wasm"));
export const readSysroot = (): Promise<Uint8Array> => readFile(join(FOLDER, "llvm-resources.tar"));

export const installedTools = async (): Promise<Tools> =>
  loadTools(await WebAssembly.compile(await readLlvm()), await readSysroot());

/** Changes whenever any of the compiler's files would. */
export function toolchainVersion(): string {
  return digest(readFileSync(join(FOLDER, "../package.json"), "utf8") + KIT_RECIPE);
}

/** It is made on first need, which takes some seconds, and kept in the user's cache. */
export async function readKit(loaded?: Tools): Promise<Uint8Array> {
  return cached(`${toolchainVersion()}.objects`, async () => {
    const kit = await makeKit(loaded ?? (await installedTools()));
    return createTar(
      kit.map(([name, data]) => ({ name, data })),
      { attrs: { mtime: 0 } },
    );
  });
}

export const readHeader = (tools: Tools): Promise<Uint8Array> =>
  cached(`${toolchainVersion()}.header`, () => makeHeader(tools));
