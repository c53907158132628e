// Serving a book while it is being written.
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { loadBook } from "../book/book.ts";
import type { Locale } from "../locale/locale.ts";
import { digest } from "../system/cache.ts";
import type { Files } from "../system/files.ts";
import { planSite } from "./site.ts";
import { RECEIPT } from "./write.ts";

export const STATE_PATH = ".state";
/** A finished book that was once served at this address has left a service worker, which would hide this one. */
export const RETIRING_WORKER = `oninstall = () => skipWaiting();
onactivate = (event) => event.waitUntil(registration.unregister().then(() => clients.matchAll()).then((pages) => pages.forEach((page) => page.navigate(page.url))));`;

/** Looking is steadier than the system's notices, which differ by editor and by file system. */
const LOOK_MS = 250;
const SOURCES = /\.(md|py|cpp|m?[jt]s|json|ya?ml|txt|png|jpe?g|gif|webp|svg)$/i;

/** A page asks again and again, and holds no connection open: a browser has only six for all of a host's tabs. */
const reloadingScript = (state: string) => `<script type="module">
let state = "${state}";
while (state === "${state}") {
  await new Promise((next) => setTimeout(next, ${LOOK_MS}));
  state = await fetch("/${STATE_PATH}").then((answer) => answer.ok ? answer.text() : state).catch(() => state);
}
location.reload();
</script>`;

async function stateOf(folder: string, depth = 2): Promise<unknown[]> {
  const names = await readdir(folder).catch((): string[] => []);
  if (names.includes(RECEIPT)) return [];
  const entries = names
    .filter((name) => !/^\.|^node_modules$/.test(name))
    .map(async (name) => {
      const found = await stat(join(folder, name)).catch(() => undefined);
      const inside = found?.isDirectory() && depth > 0 ? await stateOf(join(folder, name), depth - 1) : [];
      return SOURCES.test(name)
        ? [name, found?.mtimeMs, found?.size]
        : inside.length > 0
          ? [name, inside]
          : [];
    });
  return (await Promise.all(entries)).flat();
}

export class LiveBook {
  /** It changes whenever one of the book's sources does. */
  state = "";
  private planned: Promise<Files> | undefined;

  constructor(
    private readonly directory: string,
    readonly lang: Locale,
  ) {}

  async watch(): Promise<void> {
    await this.look();
    setTimeout(() => this.watch(), LOOK_MS).unref();
  }

  /** As it is now, with the script that reloads a page when that is no longer so. */
  current(): { files: Promise<Files>; script: string } {
    this.planned ??= loadBook(this.directory).then((book) => planSite(book, { isLive: true }));
    return { files: this.planned, script: reloadingScript(this.state) };
  }

  /** Also before each page is served, so that one asked for just after a save is the new one. */
  async look(): Promise<void> {
    const state = digest(JSON.stringify(await stateOf(this.directory)));
    if (state !== this.state) [this.state, this.planned] = [state, undefined];
  }
}
