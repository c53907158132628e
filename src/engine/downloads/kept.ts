// The unchanging files in a reader's copy of a site. Whoever downloads one keeps it.

/** A request with this header is let by the service worker, which a browser may stop in the middle of a file. */
export const OWN_REQUEST = "x-gaam-store";

/** The files of these folders are named for their content or for the site's version, and so never change. */
export const isFixed = (path: string): boolean => /^(assets|data|lessons|runs|python|cpp|typst)\//.test(path);

/** Several books may share an origin. */
export const cacheName = (root: string, name: string): string => `gaam ${root} ${name}`;

/** Nothing where no service worker has made one, as in another site's frame. Plain HTTP has no caches, and so fails. */
async function cacheFor({ href }: URL): Promise<Cache | undefined> {
  for (const name of await caches.keys()) {
    const [, root = ""] = name.split(" ");
    if (name === cacheName(root, "files") && href.startsWith(root) && isFixed(href.slice(root.length)))
      return caches.open(name);
  }
  return undefined;
}

export const keptFile = (url: URL): Promise<Response | undefined> =>
  cacheFor(url)
    .then((cache) => cache?.match(url))
    .catch(() => undefined);

/** A full device must not spoil the download. */
export const keepFile = (url: URL, file: Blob): Promise<void> =>
  cacheFor(url)
    .then((cache) => cache?.put(url, new Response(file)))
    .catch(() => {});
