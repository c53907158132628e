import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import type { Book } from "../book/book.ts";
import { installedBundle } from "../engine/downloads/packed.ts";
import type { EngineSetup } from "../languages/browser.ts";
import { SHIPPED } from "../languages/shipped.ts";
import { LANGUAGES } from "../languages/table.ts";
import { ENGINE_FILES } from "../print/engine-files.ts";
import type { Files } from "../system/files.ts";
import { entryPath, packageRoot } from "../system/package.ts";
import type { Recordings } from "./recordings.ts";

const FOLDER = new URL("dist/client/", packageRoot);

/** The prebuilt part of every site: scripts, styles, fonts, the languages' engines and Typst. */
export class Client {
  private readonly languages = LANGUAGES.map((language) => ({ language, ...SHIPPED[language].engine() }));
  readonly typst = installedBundle("typst", entryPath("typst"), ENGINE_FILES);
  readonly files: Files = new Map([
    ...readdirSync(FOLDER).map((name) => [`assets/${name}`, () => readFile(new URL(name, FOLDER))] as const),
    ["notices.txt", () => readFile(new URL("dist/notices.txt", packageRoot))],
    ...[...this.languages, this.typst].flatMap(({ files }) => [...files]),
  ]);

  /** `root` leads from the page to the top of the site. */
  async engines(root: string): Promise<EngineSetup> {
    const setups = this.languages.map(async ({ language, setup }) => [language, await setup(root)]);
    return Object.fromEntries(await Promise.all(setups));
  }
}

export interface SiteOptions {
  /** Links are relative, so the site works under any path. Only the page for a missing address, which is shown at any depth, needs this. */
  readonly base?: string;
  /** The whole address, for search engines and handouts. */
  readonly url?: string | undefined;
  /** Its lessons are being written, so no browser should keep it. */
  readonly isLive?: boolean;
}

/** What every page is made with. */
export interface Site extends SiteOptions {
  readonly book: Book;
  readonly client: Client;
  readonly recordings: Recordings;
  /** It changes whenever any file of the site could. */
  readonly version: string;
}
