import { readdirSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { compilerBundle, installedBundle } from "../engine/downloads/packed.ts";
import type { EngineSetup } from "../languages/browser.ts";
import { packageRoot } from "../languages/node.ts";
import { RUNTIME_FILES } from "../languages/python/runtime.ts";
import { ENGINE_FILES } from "../print/engine-files.ts";
import { digest } from "../system/cache.ts";
import type { Files } from "../system/files.ts";

const FOLDER = new URL("dist/client/", packageRoot);

/** The path in a site of one of the client's entry points, whose name holds a hash of its content. */
export const entryPath = (entry: string): string =>
  `assets/${readdirSync(FOLDER).find((name) => /^(.*)-\w+\.\w+$/.exec(name)?.[1] === entry)}`;

/** The prebuilt part of every site: scripts, styles, fonts, Python, the C++ compiler and Typst. */
export class Client {
  private readonly python = installedBundle("python", entryPath("python"), RUNTIME_FILES);
  readonly typst = installedBundle("typst", entryPath("typst"), ENGINE_FILES);
  private readonly compiler = compilerBundle(entryPath("compiler"));
  /** It names the compiler's worker, and so changes with it. */
  private readonly compilerManifest = `cpp/${digest(this.compiler.version + entryPath("compiler"))}.json`;
  readonly files: Files = new Map([
    ...readdirSync(FOLDER).map((name) => [`assets/${name}`, () => readFile(new URL(name, FOLDER))] as const),
    ["notices.txt", () => readFile(new URL("dist/notices.txt", packageRoot))],
    ...this.python.files,
    ...this.compiler.files,
    [this.compilerManifest, async () => JSON.stringify(await this.compiler.manifest("../"))],
    ...this.typst.files,
  ]);

  /** These entry points, and all that they import at once. */
  scriptsOf(...entries: readonly string[]): string[] {
    const paths = new Set(entries.map(entryPath));
    for (const path of paths) {
      const script = readFileSync(new URL(path.replace("assets/", ""), FOLDER), "utf8");
      for (const [, name] of script.matchAll(/(?:from|import)"\.\/([^"]+)"/g)) paths.add(`assets/${name}`);
    }
    return [...paths];
  }

  /** `root` leads from the page to the top of the site. */
  async engines(root: string): Promise<EngineSetup> {
    const python = await this.python.manifest(root);
    return { python, compilerUrl: root + this.compilerManifest, runnerUrl: root + entryPath("runner") };
  }
}
