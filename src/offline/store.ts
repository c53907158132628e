// The copy of a site on the reader's device. The service worker, the updater and the page that saves parts all use it.
import { DownloadFailed, fetchFile, isFilterPage, type Transfer } from "../engine/downloads/download.ts";
import { cacheName, isFixed } from "../engine/downloads/kept.ts";
import { type Manifest, manifestPath, mediaType, PARTS, stampIn } from "./layout.ts";

/** Marks a version that has all that the reader had, while earlier ones are still there. */
const UNTIDY = "untidy/";

function respelt(path: string): string {
  try {
    return encodeURI(decodeURI(path));
  } catch {
    return path;
  }
}

/**
 * Files that never change are shared by all versions, so an unchanged runtime is downloaded once. Pages
 * are kept by version, and each only after the files that it needs, so two versions never mix.
 */
export class Store {
  constructor(
    private readonly root: string,
    readonly version: string,
  ) {}

  /** The same for all spellings of an address. Nothing for one outside the site, or for a handout, which is not kept. */
  pathOf(url: string): string | undefined {
    const [address = ""] = url.split(/[?#]/);
    if (!address.startsWith(this.root) || address.endsWith(".pdf")) return undefined;
    const path = respelt(`/${address.slice(this.root.length)}`)
      .replace(/\/+/g, "/")
      .replace(/\/(index(\.html\/?)?)?$/, "/index.html")
      .slice(1);
    return isFixed(path) || /^((fa|en)(\/|$)|index\.html$|notices\.txt$)/.test(path) ? path : undefined;
  }

  /** A page's is its folder's, to which some hosts redirect `index.html`. */
  addressOf(path: string): string {
    return this.root + path.replace(/index\.html$/, "");
  }

  async match(path: string): Promise<Response | undefined> {
    return (await this.cacheFor(path)).match(this.root + path);
  }

  /** Returns whether it was kept. A filter may answer with a page of its own, and a host with a later version. */
  async put(path: string, content: Blob): Promise<boolean> {
    if (path.endsWith(".html")) {
      const html = await content.text();
      const [version, ...needs] = stampIn(html);
      if (version !== this.version || !html.includes("</html>")) return false;
      await Promise.all(needs.map((need) => this.keep(need)));
    } else if (!/\.svg$/i.test(path) && (await isFilterPage(content))) return false;
    const response = new Response(content, { headers: { "content-type": mediaType(path) } });
    await (await this.cacheFor(path)).put(this.root + path, response);
    return true;
  }

  /** Downloads a file, unless it is here. One of fewer than `bytes` was cut short. */
  async keep(path: string, bytes = 0, transfer: Transfer = {}): Promise<void> {
    if (await this.match(path)) return;
    for (const cache of ["force-cache", "reload"] as const) {
      const file = await fetchFile(new URL(this.addressOf(path)), { ...transfer, cache }).catch((error) => {
        if (cache === "reload" || !error.status) throw error;
      });
      // Some hosts rewrite pages, whose own ends tell that they are whole.
      if (file && (file.size >= bytes || path.endsWith(".html")) && (await this.put(path, file))) return;
    }
    throw new DownloadFailed(path);
  }

  async remove(path: string): Promise<void> {
    await (await this.cacheFor(path)).delete(this.root + path);
  }

  async manifest(): Promise<Manifest> {
    const path = manifestPath(this.version);
    await this.keep(path);
    // Nothing gives its own size, so only reading it tells that it was cut short.
    return (await this.match(path))?.json().catch(async (error) => {
      await this.remove(path);
      throw error;
    });
  }

  /** The version whose pages the reader gets: the latest that was made whole, or else the first that they had. */
  async inUse(): Promise<Store> {
    const [versions, marks] = [await this.versions(), await this.pathsIn("marks")];
    const whole = versions.findLast((version) => marks.includes(UNTIDY + version));
    return new Store(this.root, whole ?? versions[0] ?? this.version);
  }

  async putInUse(): Promise<void> {
    await this.setMark(UNTIDY + this.version, true);
    for (const version of await this.otherVersions()) await this.setMark(UNTIDY + version, false);
  }

  /** Removes earlier versions, once no page of theirs is open. */
  async tidy(): Promise<void> {
    if (!(await this.pathsIn("marks")).includes(UNTIDY + this.version)) return;
    const manifest = await this.manifest();
    for (const path of await this.pathsIn("files"))
      if (path !== manifestPath(this.version) && !PARTS.some((part) => path in manifest[part]))
        await this.remove(path);
    for (const version of await this.otherVersions()) await caches.delete(cacheName(this.root, version));
    await this.setMark(UNTIDY + this.version, false);
  }

  async setMark(name: string, isSet: boolean): Promise<void> {
    const marks = await this.open("marks");
    await (isSet ? marks.put(this.root + name, new Response()) : marks.delete(this.root + name));
  }

  async otherVersions(): Promise<string[]> {
    return (await this.versions()).filter((version) => version !== this.version);
  }

  /** `name` is "files", "marks" or a version. */
  async pathsIn(name: string): Promise<string[]> {
    return (await (await this.open(name)).keys()).map(({ url }) => url.slice(this.root.length));
  }

  /** The oldest first. */
  private async versions(): Promise<string[]> {
    const prefix = cacheName(this.root, "");
    const names = (await caches.keys()).filter((name) => name.startsWith(prefix));
    return names
      .map((name) => name.slice(prefix.length))
      .filter((name) => !["files", "marks"].includes(name));
  }

  private cacheFor(path: string): Promise<Cache> {
    return this.open(isFixed(path) ? "files" : this.version);
  }

  private open(name: string): Promise<Cache> {
    return caches.open(cacheName(this.root, name));
  }
}
