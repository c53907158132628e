// The large engines that a site ships. They are gzipped here, since many static hosts compress nothing.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { cached, digest } from "../../system/cache.ts";
import { type Files, once } from "../../system/files.ts";
import type { BundleManifest } from "./bundle.ts";

export const pack = (content: Uint8Array): Promise<Uint8Array> => promisify(gzip)(content, { level: 9 });

/** An engine's files, in a folder that is named for their content. */
export class PackedBundle<Name extends string> {
  readonly files: Files = new Map();
  private readonly paths: [Name, string][];

  constructor(
    folder: string,
    private readonly worker: string,
    readonly version: string,
    contents: Record<Name, () => Promise<Uint8Array>>,
  ) {
    this.paths = (Object.keys(contents) as Name[]).map((name) => {
      // Not `.gz`, which some hosts unpack on the way.
      const path = `${folder}/${version}/${name}.bin`;
      this.files.set(
        path,
        once(() => cached(`${version}-${name}`, async () => pack(await contents[name]()))),
      );
      return [name, path];
    });
  }

  /** `root` leads from where the manifest is read to the top of the site. */
  async manifest(root: string): Promise<BundleManifest<Name>> {
    const files = this.paths.map(async ([name, path]) => [
      name,
      { url: root + path, bytes: (await this.files.get(path)?.())?.length },
    ]);
    return { worker: root + this.worker, files: Object.fromEntries(await Promise.all(files)) };
  }
}

/** `sources` gives the module that each file is. */
export function installedBundle<Name extends string>(
  folder: string,
  worker: string,
  sources: Record<Name, string>,
): PackedBundle<Name> {
  const { resolve } = createRequire(import.meta.url);
  const contents = Object.entries<string>(sources).map(
    ([name, source]) => [name, readFileSync(resolve(source))] as const,
  );
  const version = digest(contents.map(([, content]) => digest(content)).join());
  const readers = Object.fromEntries(contents.map(([name, content]) => [name, async () => content]));
  return new PackedBundle<Name>(folder, worker, version, readers as Record<Name, () => Promise<Buffer>>);
}
