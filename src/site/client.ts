import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { RUNTIME_FILES, type RuntimeManifest } from "../record/python/runtime.ts";
import { packageRoot } from "../run/node.ts";

export type Content = string | Uint8Array;
/** A site's files by their paths, each made when it is first asked for. */
export type Files = Map<string, () => Promise<Content>>;

export function once<T>(make: () => Promise<T>): () => Promise<T> {
  let made: Promise<T> | undefined;
  return () => {
    made ??= make().catch((error) => {
      made = undefined;
      throw error;
    });
    return made;
  };
}

export const digest = (content: Content): string =>
  createHash("sha256").update(content).digest("hex").slice(0, 16);

/** The prebuilt part of every site: scripts, styles, fonts and Python. */
export class Client {
  readonly files: Files = new Map();
  /** The path of each entry point. */
  readonly entries: Record<"page" | "style" | "worker" | "python", string>;
  private readonly runtimeFolder: string;

  constructor() {
    const folder = new URL("dist/client/", packageRoot);
    const names = readdirSync(folder);
    for (const name of names) this.files.set(`assets/${name}`, () => readFile(new URL(name, folder)));
    const find = (entry: string) => `assets/${names.find((name) => name.startsWith(`${entry}-`))}`;
    this.entries = {
      page: find("page"),
      style: find("style"),
      worker: find("worker"),
      python: find("python"),
    };
    this.files.set("notices.txt", () => readFile(new URL("dist/notices.txt", packageRoot)));

    const locate = (name: string) => createRequire(import.meta.url).resolve(`pyodide/${name}`);
    this.runtimeFolder = `python/${JSON.parse(readFileSync(locate("package.json"), "utf8")).version}`;
    for (const name of RUNTIME_FILES) {
      this.files.set(
        this.runtimePath(name),
        once(async () => promisify(gzip)(await readFile(locate(name)), { level: 9 })),
      );
    }
  }

  /** `root` leads from the page to the top of the site. */
  async runtime(root: string): Promise<RuntimeManifest> {
    const files = RUNTIME_FILES.map(async (name) => {
      const path = this.runtimePath(name);
      return [name, { url: root + path, bytes: (await this.files.get(path)?.())?.length }];
    });
    return { worker: root + this.entries.python, files: Object.fromEntries(await Promise.all(files)) };
  }

  /** Not `.gz`, which some hosts unpack on the way. */
  private runtimePath(name: string): string {
    return `${this.runtimeFolder}/${name}.bin`;
  }
}
