// What the site's builder, its pages and its service worker agree on.

/** What can be saved for offline. */
export const PARTS = ["book", "python", "cpp", "pdf"] as const;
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

const TYPES: Record<string, string> = {
  html: "text/html; charset=utf-8",
  js: "text/javascript; charset=utf-8",
  css: "text/css; charset=utf-8",
  txt: "text/plain; charset=utf-8",
  xml: "application/xml",
  json: "application/json",
  webmanifest: "application/manifest+json",
  svg: "image/svg+xml",
  png: "image/png",
  jpg: "image/jpeg",
  jpeg: "image/jpeg",
  gif: "image/gif",
  webp: "image/webp",
  woff2: "font/woff2",
  pdf: "application/pdf",
};

export const mediaType = (path: string): string =>
  TYPES[path.split(".").pop()?.toLowerCase() ?? ""] ?? "application/octet-stream";

/** Whether a server would compress it. */
export const isText = (path: string): boolean => /^text\/|xml|json/.test(mediaType(path));
