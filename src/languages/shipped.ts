// What each language adds to a site.
import type { Files } from "../system/files.ts";
import type { Program } from "../trace/format.ts";
import { LANGUAGES, type Language } from "./table.ts";

export interface Shipped {
  /** It changes whenever a run could be recorded differently. */
  readonly version: string;
  /** Its engine's files, in a folder of the language's name, and what tells `in-browser.ts` where they are. */
  engine(): { readonly files: Files; setup(root: string): Promise<unknown> };
  /** Compiles a lesson's listing with the site, for all inputs at once. `make` gives nothing if that fails. */
  prebuild?(program: Program): {
    readonly key: string;
    readonly name: string;
    make(): Promise<Uint8Array | undefined>;
  };
  /** The playground's examples. */
  readonly starters: Readonly<Record<string, { readonly source: string; readonly stdin: string }>>;
  /** For `gaam new`. */
  readonly firstListing: string;
  readonly firstProblem: Readonly<Record<"solution" | "starter", string>>;
}

const load = async (language: Language) => [language, (await import(`./${language}/shipped.ts`)).shipped];

export const SHIPPED: Record<Language, Shipped> = Object.fromEntries(await Promise.all(LANGUAGES.map(load)));
