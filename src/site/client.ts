import { readdirSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { ENGINE_FILES, type EngineFile } from "../print/engine-files.ts";
import type { BundleManifest } from "../record/download.ts";
import { RUNTIME_FILES, type RuntimeFile } from "../record/python/runtime.ts";
import { packageRoot } from "../run/node.ts";
import { cached, digest } from "../record/cache.ts";
import { type Files, once } from "./files.ts";

/** An engine's files, gzipped, in a folder that is named for their content. */
class PackedBundle<Name extends string> {
  readonly files: Files = new Map();
  readonly version: string;
  private readonly paths: [Name, string][];

  constructor(
    folder: string,
    private readonly worker: string,
    sources: Record<Name, string>,
  ) {
    const { resolve } = createRequire(import.meta.url);
    const contents = Object.entries<string>(sources).map(
      ([name, source]) => [name, readFileSync(resolve(source))] as const,
    );
    this.version = digest(contents.map(([, content]) => digest(content)).join());
    this.paths = contents.map(([name, content]) => {
      // Not `.gz`, which some hosts unpack on the way.
      const path = `${folder}/${this.version}/${name}.bin`;
      this.files.set(
        path,
        once(() => cached(`${this.version}-${name}`, () => promisify(gzip)(content, { level: 9 }))),
      );
      return [name as Name, path];
    });
  }

  /** `root` leads from the page to the top of the site. */
  async manifest(root: string): Promise<BundleManifest<Name>> {
    const files = this.paths.map(async ([name, path]) => [
      name,
      { url: root + path, bytes: (await this.files.get(path)?.())?.length },
    ]);
    return { worker: root + this.worker, files: Object.fromEntries(await Promise.all(files)) };
  }
}

const FOLDER = new URL("dist/client/", packageRoot);

/** The path in a site of one of the client's entry points, whose name holds a hash of its content. */
export const entryPath = (entry: string): string =>
  `assets/${readdirSync(FOLDER).find((name) => name.startsWith(`${entry}-`))}`;

/** The prebuilt part of every site: scripts, styles, fonts, Python and Typst. */
export class Client {
  readonly entries = { page: entryPath("page"), style: entryPath("style"), worker: entryPath("worker") };
  readonly python = new PackedBundle<RuntimeFile>("python", entryPath("python"), RUNTIME_FILES);
  readonly typst = new PackedBundle<EngineFile>("typst", entryPath("typst"), ENGINE_FILES);
  /** What the page's script imports, so that it can be fetched alongside. */
  readonly pageImports = Array.from(
    readFileSync(new URL(this.entries.page.replace("assets/", ""), FOLDER), "utf8").matchAll(
      /from"\.\/([^"]+)"/g,
    ),
    ([, name]) => `assets/${name}`,
  );
  readonly files: Files = new Map([
    ...readdirSync(FOLDER).map((name) => [`assets/${name}`, () => readFile(new URL(name, FOLDER))] as const),
    ["notices.txt", () => readFile(new URL("dist/notices.txt", packageRoot))],
    ...this.python.files,
    ...this.typst.files,
  ]);
}
