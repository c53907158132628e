import type { Language } from "../../languages/table.ts";
import { bytesOf } from "../../trace/bytes.ts";
import { keepFile, keptFile, OWN_REQUEST } from "./kept.ts";

/** A filtered connection often hangs where another would fail. */
const SILENCE_MS = 30_000;

export class DownloadFailed extends Error {
  /** Whose engine it was a part of. */
  language?: Language;
  /** The server answered, but with this error. */
  status?: number;
}

type OnBytes = (bytes: number) => void;

export interface Transfer {
  readonly signal?: AbortSignal | undefined;
  /** Gets each piece's size. */
  readonly onBytes?: OnBytes | undefined;
  readonly cache?: RequestCache;
}

/** Firefox ends a file that is cut short as it would a whole one. The length given for a compressed file is not its own. */
export const isCutShort = ({ headers }: Response, file: Blob): boolean =>
  !headers.has("content-encoding") && file.size < Number(headers.get("content-length"));

/** A filter may answer any request with a page of its own, or with nothing. */
export const isFilterPage = async (file: Blob): Promise<boolean> =>
  /^\s*(<|$)/.test(await file.slice(0, 64).text());

/** Gets a file from the network. It fails if nothing arrives for a while. */
export async function fetchFile(url: URL, { signal, onBytes, cache = "default" }: Transfer): Promise<Blob> {
  const request = new AbortController();
  const stop = () => request.abort();
  signal?.addEventListener("abort", stop);
  let timer = setTimeout(stop, SILENCE_MS);
  try {
    signal?.throwIfAborted();
    const response = await fetch(url, { cache, headers: { [OWN_REQUEST]: "1" }, signal: request.signal });
    if (!response.ok || !response.body)
      throw Object.assign(new DownloadFailed(`${url}`), { status: response.status });
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(piece, onwards) {
        clearTimeout(timer);
        timer = setTimeout(stop, SILENCE_MS);
        onBytes?.(piece.length);
        onwards.enqueue(piece);
      },
    });
    const file = await new Response(response.body.pipeThrough(counter), { headers: response.headers }).blob();
    if (isCutShort(response, file)) throw new DownloadFailed(`${url}`);
    return file;
  } catch (error) {
    signal?.throwIfAborted();
    throw error instanceof DownloadFailed ? error : new DownloadFailed(`${url}`);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", stop);
  }
}

/** The browser's own cache may hold what spoiled a download, so a later try goes past it. */
const spoiled = new Set<string>();

/** Gets a file from the reader's copy of the site, or else from the network. It is kept only once `read` has taken it. */
export async function downloadAs<T>(
  url: URL,
  read: (file: Blob) => Promise<T>,
  signal?: AbortSignal,
  onBytes?: OnBytes,
): Promise<T> {
  try {
    const kept = await (await keptFile(url))?.blob();
    if (kept) {
      const content = await read(kept);
      onBytes?.(kept.size);
      return content;
    }
  } catch {
    // A damaged copy is replaced.
  }
  try {
    const file = await fetchFile(url, {
      signal,
      onBytes,
      cache: spoiled.has(url.href) ? "reload" : "default",
    });
    if (await isFilterPage(file)) throw new DownloadFailed(`${url}`);
    const content = await read(file);
    await keepFile(url, file);
    return content;
  } catch (error) {
    signal?.throwIfAborted();
    spoiled.add(url.href);
    throw error instanceof DownloadFailed ? error : new DownloadFailed(`${url}`);
  }
}

export const download = (url: URL, signal: AbortSignal): Promise<Uint8Array<ArrayBuffer>> =>
  downloadAs(url, bytesOf, signal);

// An error for code that did not arrive has one of these as its message, which is all of it that leaves a worker.

export const CODE_NOT_DOWNLOADED = "load.failed.code";
/** The host has a later version of the site, without this file. */
export const CODE_GONE = "load.outdated";

/** The message to show, if that is what went wrong. */
export const missingCodeIn = (error: unknown) =>
  ([CODE_NOT_DOWNLOADED, CODE_GONE] as const).find((key) => key === (error as Error).message);
