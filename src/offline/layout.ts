// What the site's builder, its pages and its service worker agree on.
import { lookup } from "mrmime";
import { LANGUAGES } from "../languages/table.ts";

/** What can be saved for offline. */
export const PARTS = ["book", ...LANGUAGES, "pdf"] as const;
export type OfflinePart = (typeof PARTS)[number];

/** Paths are from the top of the site. Each has the bytes that it takes to download, and that it holds. */
export type Manifest = Record<OfflinePart, Record<string, readonly [sent: number, bytes: number]>>;

export const manifestPath = (version: string): string => `data/${version}/offline.json`;

/** What a `Worker` is made with, to bring a reader's copy up to a version of the site. */
export type Updater = [url: string, options: { type: "module"; name: string }];

/** A page's `<meta name="gaam">` has the site's version, and then the files that it cannot start without. */
export function stampIn(html: string): string[] {
  return /<meta name="gaam" content="([^"]*)"/.exec(html)?.[1]?.split(" ") ?? [];
}

export function mediaType(path: string): string {
  const type = lookup(path) ?? "application/octet-stream";
  return type.startsWith("text/") ? `${type}; charset=utf-8` : type;
}

/** Whether a server would compress it. */
export const isText = (path: string): boolean => /^text\/|xml|json/.test(mediaType(path));
