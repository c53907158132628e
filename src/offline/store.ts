// The copy of a site on the reader's device. The service worker and the page that saves parts both use it.
import { DownloadFailed, download } from "../record/download.ts";
import { isFixed, type Manifest, manifestPath, mediaType, PARTS, type Part, stampIn } from "./layout.ts";

/** A request with this header is the store's own, which the service worker lets by. */
export const OWN_REQUEST = "x-gaam-store";

const AT_ONCE = 4;
const NEVER = new AbortController().signal;

interface Transfer {
  readonly signal?: AbortSignal;
  readonly onBytes?: (bytes: number) => void;
}

export const totalOf = (files: Manifest[Part]): number =>
  Object.values(files).reduce((sum, [sent]) => sum + sent, 0);

/**
 * Files that never change are shared by all versions, so an unchanged runtime is downloaded once. Pages
 * are kept by version, and each only after the files that it needs, so two versions never mix.
 */
export class Store {
  /** Several books may share an origin. */
  private readonly prefix: string;

  constructor(
    private readonly root: string,
    readonly version: string,
  ) {
    this.prefix = `gaam ${root} `;
  }

  /** Nothing for an address outside the site. */
  pathOf(url: string): string | undefined {
    const [address = ""] = url.split(/[?#]/);
    const path = address.startsWith(this.root)
      ? address.slice(this.root.length).replace(/(^|\/)$/, "$1index.html")
      : "";
    return isFixed(path) || /^((fa|en)\/|index\.html$|notices\.txt$)/.test(path) ? path : undefined;
  }

  async match(path: string): Promise<Response | undefined> {
    return (await this.cacheFor(path)).match(this.root + path);
  }

  /** Returns whether it was kept. A filter may answer any request with a page of its own, and a host with a later version. */
  async put(path: string, content: Blob): Promise<boolean> {
    if (path.endsWith(".html")) {
      const [version, ...needs] = stampIn(await content.text());
      if (version !== this.version) return false;
      await Promise.all(needs.map((need) => this.keep(need)));
    } else if (!/\.svg$/i.test(path) && /^\s*(<|$)/.test(await content.slice(0, 64).text())) return false;
    const response = new Response(content, { headers: { "content-type": mediaType(path) } });
    await (await this.cacheFor(path)).put(this.root + path, response);
    return true;
  }

  /** Downloads a file, unless it is here. */
  async keep(path: string, { signal = NEVER, onBytes }: Transfer = {}): Promise<void> {
    if (await this.match(path)) return;
    // Some hosts redirect `index.html` to its folder.
    const url = new URL(this.root + path.replace(/index\.html$/, ""));
    for (const cache of ["force-cache", "reload"] as const) {
      const bytes = await download(url, signal, onBytes, { cache, headers: { [OWN_REQUEST]: "1" } }).catch(
        (error) => {
          if (cache === "reload" || signal.aborted || !error.isRefused) throw error;
        },
      );
      if (bytes && (await this.put(path, new Blob([bytes])))) return;
    }
    throw new DownloadFailed(path);
  }

  async manifest(): Promise<Manifest> {
    await this.keep(manifestPath(this.version));
    return (await this.match(manifestPath(this.version)))?.json();
  }

  /** What a part still has to download. */
  async missing(part: Part): Promise<Manifest[Part]> {
    const [manifest, ...kept] = await Promise.all([
      this.manifest(),
      this.pathsIn("files"),
      this.pathsIn(this.version),
    ]);
    const present = new Set(kept.flat());
    return Object.fromEntries(Object.entries(manifest[part]).filter(([path]) => !present.has(path)));
  }

  /** Each file is kept as it arrives, so a later try fetches only the rest. `onProgress` gets the bytes so far. */
  async save(part: Part, signal = NEVER, onProgress?: (sent: number) => void): Promise<void> {
    const waiting = Object.entries(await this.missing(part)).sort(
      ([a], [b]) => Number(isFixed(a)) - Number(isFixed(b)),
    );
    let done = 0;
    const work = async () => {
      for (let next = waiting.pop(); next; next = waiting.pop()) {
        const [path, [sent, bytes]] = next;
        const onBytes = (more: number) => {
          done += (more * sent) / bytes;
          onProgress?.(done);
        };
        await this.keep(path, { signal, onBytes });
      }
    };
    for (const result of await Promise.allSettled(Array.from({ length: AT_ONCE }, work)))
      if (result.status === "rejected") throw result.reason;
    await this.setMark(`saved/${part}`, true);
  }

  async remove(part: Part): Promise<void> {
    await this.setMark(`saved/${part}`, false);
    const manifest = await this.manifest();
    // Every part lists the scripts. The pages that were opened need them, and so does an engine that is whole.
    const spared: Part[] = part === "book" ? [] : ["book"];
    for (const other of PARTS)
      if (other !== part && totalOf(await this.missing(other)) === 0) spared.push(other);
    for (const path of Object.keys(manifest[part]))
      if (!spared.some((other) => path in manifest[other]))
        await (await this.cacheFor(path)).delete(this.root + path);
  }

  /** Gets this version of all that the reader had in earlier ones. If that fails, they keep the one that they have. */
  async carryOver(): Promise<void> {
    const earlier = await this.otherVersions();
    if (earlier.length === 0) return;
    const [manifest, saved] = [await this.manifest(), await this.savedParts()];
    for (const part of PARTS) {
      const missing = await this.missing(part);
      if (saved.includes(part)) await this.save(part);
      // An engine that was only used is completed if its runtime is the same, which costs little.
      else if (part !== "book" && totalOf(missing) < totalOf(manifest[part]) / 4)
        for (const path of Object.keys(missing)) await this.keep(path);
    }
    for (const version of earlier)
      for (const path of await this.pathsIn(version)) if (path in manifest.book) await this.keep(path);
    await this.setMark(`untidy/${this.version}`, true);
  }

  /** Removes earlier versions, once no page of theirs is open. */
  async tidy(): Promise<void> {
    if (!(await this.pathsIn("marks")).includes(`untidy/${this.version}`)) return;
    const manifest = await this.manifest();
    const files = await this.open("files");
    for (const path of await this.pathsIn("files"))
      if (path !== manifestPath(this.version) && !PARTS.some((part) => path in manifest[part]))
        await files.delete(this.root + path);
    for (const version of await this.otherVersions()) await caches.delete(this.prefix + version);
    await this.setMark(`untidy/${this.version}`, false);
  }

  private async savedParts(): Promise<Part[]> {
    const marks = await this.pathsIn("marks");
    return PARTS.filter((part) => marks.includes(`saved/${part}`));
  }

  private async setMark(name: string, isSet: boolean): Promise<void> {
    const marks = await this.open("marks");
    await (isSet ? marks.put(this.root + name, new Response()) : marks.delete(this.root + name));
  }

  private async otherVersions(): Promise<string[]> {
    const names = (await caches.keys()).filter((name) => name.startsWith(this.prefix));
    return names
      .map((name) => name.slice(this.prefix.length))
      .filter((name) => !["files", "marks", this.version].includes(name));
  }

  private async pathsIn(name: string): Promise<string[]> {
    return (await (await this.open(name)).keys()).map(({ url }) => url.slice(this.root.length));
  }

  private cacheFor(path: string): Promise<Cache> {
    return this.open(isFixed(path) ? "files" : this.version);
  }

  private open(name: string): Promise<Cache> {
    return caches.open(this.prefix + name);
  }
}
