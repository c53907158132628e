import { gunzipped } from "../../trace/bytes.ts";
import { downloadAs } from "./download.ts";
import { keptFile } from "./kept.ts";

/** Where a site keeps a large engine. Its files are gzipped, since many static hosts compress nothing. */
export interface BundleManifest<Name extends string> {
  readonly worker: string;
  readonly files: Record<Name, { readonly url: string; readonly bytes: number }>;
}

/** An engine's files. Those that arrived whole are kept, so a retry fetches only the rest. */
export class Bundle<Name extends string> {
  readonly files: Partial<Record<Name, Blob>> = {};
  private loading: { controller: AbortController; done: Promise<void> } | undefined;
  private readonly listeners = new Set<(bytes: number) => void>();

  constructor(
    private readonly manifest: BundleManifest<Name>,
    private readonly base: string,
  ) {}

  private get names(): Name[] {
    return Object.keys(this.manifest.files) as Name[];
  }

  get bytes(): number {
    return this.names.reduce((sum, name) => sum + this.manifest.files[name].bytes, 0);
  }

  get workerUrl(): URL {
    return new URL(this.manifest.worker, this.base);
  }

  get isLoaded(): boolean {
    return this.names.every((name) => this.files[name]);
  }

  /** Whether it can be had with no download: loaded, or in the reader's offline copy. */
  async isAtHand(): Promise<boolean> {
    const isKept = async (name: Name) =>
      this.files[name] ?? keptFile(new URL(this.manifest.files[name].url, this.base));
    return (await Promise.all(this.names.map(isKept))).every(Boolean);
  }

  /** Waits for the files. A download goes on when its request is overtaken, until `cancel`. */
  async load(onProgress: (bytes: number) => void): Promise<Record<Name, Blob>> {
    this.listeners.add(onProgress);
    onProgress(0);
    if (!this.loading) {
      const controller = new AbortController();
      const done = this.downloadAll(controller.signal).finally(() => {
        if (this.loading?.controller === controller) this.loading = undefined;
      });
      this.loading = { controller, done };
    }
    await this.loading.done.finally(() => this.listeners.delete(onProgress));
    return this.files as Record<Name, Blob>;
  }

  cancel(): void {
    this.loading?.controller.abort();
    this.loading = undefined;
  }

  private async downloadAll(signal: AbortSignal): Promise<void> {
    let total = 0;
    const report = (bytes: number) => {
      total += bytes;
      for (const listener of this.listeners) listener(total);
    };
    const results = await Promise.allSettled(
      this.names.map(async (name) => {
        const { url, bytes } = this.manifest.files[name];
        if (this.files[name]) return report(bytes);
        const unpack = (packed: Blob) => (packed.size < bytes ? Promise.reject() : gunzipped(packed).blob());
        this.files[name] = await downloadAs(new URL(url, this.base), unpack, signal, report);
      }),
    );
    for (const result of results) if (result.status === "rejected") throw result.reason;
  }
}
