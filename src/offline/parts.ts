// Saving whole parts of a site. That takes longer than a service worker may live, so a page or its updater does it.
import { isFixed } from "../engine/downloads/kept.ts";
import { type Manifest, type OfflinePart, PARTS } from "./layout.ts";
import type { Store } from "./store.ts";

const AT_ONCE = 4;

export const totalOf = (files: Manifest[OfflinePart]): number =>
  Object.values(files).reduce((sum, [sent]) => sum + sent, 0);

export class Parts {
  constructor(private readonly store: Store) {}

  /** What a part still has to download. */
  async missing(part: OfflinePart): Promise<Manifest[OfflinePart]> {
    const { store } = this;
    const [manifest, ...kept] = await Promise.all([
      store.manifest(),
      store.pathsIn("files"),
      store.pathsIn(store.version),
    ]);
    const present = new Set(kept.flat());
    return Object.fromEntries(Object.entries(manifest[part]).filter(([path]) => !present.has(path)));
  }

  /** `onProgress` gets the bytes so far. */
  async save(part: OfflinePart, signal?: AbortSignal, onProgress?: (sent: number) => void): Promise<void> {
    await this.keepAll(await this.missing(part), signal, onProgress);
    await this.store.setMark(`saved/${part}`, true);
  }

  async remove(part: OfflinePart): Promise<void> {
    await this.store.setMark(`saved/${part}`, false);
    const manifest = await this.store.manifest();
    // Every part lists the scripts. The pages that were opened need them, and so does an engine that is whole.
    const spared: OfflinePart[] = part === "book" ? [] : ["book"];
    for (const other of PARTS)
      if (other !== part && totalOf(await this.missing(other)) === 0) spared.push(other);
    for (const path of Object.keys(manifest[part]))
      if (!spared.some((other) => path in manifest[other])) await this.store.remove(path);
  }

  /** Gets this version of all that the reader had in earlier ones. If that fails, they keep the one that they have. */
  async carryOver(): Promise<void> {
    const { store } = this;
    const [manifest, marks] = [await store.manifest(), await store.pathsIn("marks")];
    for (const part of PARTS) {
      const missing = await this.missing(part);
      // An engine that was only used is completed if its runtime is the same, which costs little.
      const isCheap = part !== "book" && totalOf(missing) < totalOf(manifest[part]) / 4;
      if (isCheap || marks.includes(`saved/${part}`)) await this.keepAll(missing);
    }
    const earlier = await Promise.all((await store.otherVersions()).map((version) => store.pathsIn(version)));
    const opened = new Set(earlier.flat());
    await this.keepAll(
      Object.fromEntries(Object.entries(manifest.book).filter(([path]) => opened.has(path))),
    );
    await store.putInUse();
  }

  /** Each file is kept as it arrives, so a later try fetches only the rest. */
  private async keepAll(
    files: Manifest[OfflinePart],
    signal?: AbortSignal,
    onProgress?: (sent: number) => void,
  ): Promise<void> {
    const waiting = Object.entries(files).sort(([a], [b]) => Number(isFixed(a)) - Number(isFixed(b)));
    let done = 0;
    const work = async () => {
      for (let next = waiting.pop(); next; next = waiting.pop()) {
        const [path, [sent, bytes]] = next;
        const onBytes = (more: number) => {
          done += (more * sent) / bytes;
          onProgress?.(done);
        };
        await this.store.keep(path, bytes, { signal, onBytes });
      }
    };
    for (const result of await Promise.allSettled(Array.from({ length: AT_ONCE }, work)))
      if (result.status === "rejected") throw result.reason;
  }
}
