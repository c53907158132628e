import { gunzipSync } from "fflate";

/** A filtered connection often hangs where another would fail. */
const SILENCE_MS = 30_000;

export class DownloadFailed extends Error {
  /** The engine that it was a part of. */
  what?: "python" | "compiler";
  /** The server answered, but with an error. */
  isRefused = false;
}

/** Fetches a file, reporting each piece's size. It fails if nothing arrives for a while. */
export async function download(
  url: URL,
  signal: AbortSignal,
  onBytes: (bytes: number) => void = () => {},
  init: RequestInit = {},
): Promise<Uint8Array<ArrayBuffer>> {
  const request = new AbortController();
  const stop = () => request.abort();
  signal.addEventListener("abort", stop);
  let timer = setTimeout(stop, SILENCE_MS);
  try {
    signal.throwIfAborted();
    const response = await fetch(url, { ...init, signal: request.signal });
    if (!response.ok || !response.body)
      throw Object.assign(new DownloadFailed(`${url}`), { isRefused: true });
    const reader = response.body.getReader();
    const pieces: Uint8Array<ArrayBuffer>[] = [];
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      clearTimeout(timer);
      timer = setTimeout(stop, SILENCE_MS);
      pieces.push(piece.value);
      onBytes(piece.value.length);
    }
    return new Uint8Array(await new Blob(pieces).arrayBuffer());
  } catch (error) {
    signal.throwIfAborted();
    throw error instanceof DownloadFailed ? error : new DownloadFailed(`${url}`);
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", stop);
  }
}

/** The browser's own is several times quicker, where it has one. */
async function gunzipped(packed: Uint8Array<ArrayBuffer>): Promise<Blob> {
  if (typeof DecompressionStream === "undefined")
    return new Blob([gunzipSync(packed) as Uint8Array<ArrayBuffer>]);
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).blob();
}

/** Where a site keeps a large engine. Its files are gzipped, since many static hosts compress nothing. */
export interface BundleManifest<Name extends string> {
  readonly worker: string;
  readonly files: Record<Name, { readonly url: string; readonly bytes: number }>;
}

/** An engine's files. Those that arrived whole are kept, so a retry fetches only the rest. */
export class Bundle<Name extends string> {
  readonly files: Partial<Record<Name, Blob>> = {};
  private loading: { controller: AbortController; done: Promise<void> } | undefined;
  private onProgress: (bytes: number) => void = () => {};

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
      this.files[name] ?? caches.match(new URL(this.manifest.files[name].url, this.base));
    // Plain HTTP has no caches.
    return (await Promise.all(this.names.map(isKept)).catch(() => [undefined])).every(Boolean);
  }

  /** Waits for the files. A download goes on when its request is overtaken, until `cancel`. */
  async load(onProgress: (bytes: number) => void): Promise<Record<Name, Blob>> {
    this.onProgress = onProgress;
    if (!this.loading) {
      const controller = new AbortController();
      const done = this.downloadAll(controller.signal).finally(() => {
        if (this.loading?.controller === controller) this.loading = undefined;
      });
      this.loading = { controller, done };
    }
    await this.loading.done;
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
      this.onProgress(total);
    };
    const results = await Promise.allSettled(
      this.names.map(async (name) => {
        const { url, bytes } = this.manifest.files[name];
        if (this.files[name]) return report(bytes);
        const packed = await download(new URL(url, this.base), signal, report);
        try {
          this.files[name] = await gunzipped(packed);
        } catch {
          // A filter's own page, or a file cut short.
          throw new DownloadFailed(url);
        }
      }),
    );
    for (const result of results) if (result.status === "rejected") throw result.reason;
  }
}
