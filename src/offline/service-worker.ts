// Answers from the reader's own copy of the site where it can, and adds to that copy what they open.
import { isFixed } from "./layout.ts";
import { OWN_REQUEST, Store } from "./store.ts";

/** Written in front of this script for each site, so that a new build is a new worker. */
declare const SITE: { readonly version: string; readonly missingPage: string };

interface Lasting extends Event {
  waitUntil(work: Promise<unknown>): void;
}

/** TypeScript's own types for a service worker cannot be loaded beside those for pages. */
declare const self: {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void>; matchAll(): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
  oninstall: (event: Lasting) => void;
  onactivate: (event: Lasting) => void;
  onmessage: (event: Lasting & { data: { version: string; urls: string[] } }) => void;
  onfetch: (event: Lasting & { request: Request; respondWith(response: Promise<Response>): void }) => void;
};

const store = new Store(self.registration.scope, SITE.version);

/** A copy is made as it is read, and not by cloning, so that cancelling a download still stops it. */
function keptAsRead(response: Response, path: string): Response {
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  const copying = new TransformStream({
    transform(piece, stream) {
      pieces.push(piece.slice());
      stream.enqueue(piece);
    },
    // A full device must not spoil the download.
    flush: () =>
      store.put(path, new Blob(pieces)).then(
        () => {},
        () => {},
      ),
  });
  return new Response(response.body?.pipeThrough(copying), response);
}

async function answer(request: Request, path: string): Promise<Response> {
  const kept = await store.match(path).catch(() => undefined);
  if (kept) return kept;
  if (request.mode === "navigate")
    return fetch(request).catch(() => {
      const page = SITE.missingPage.replaceAll('href="./', `href="${self.registration.scope}`);
      return new Response(page, { status: 503, headers: { "content-type": "text/html; charset=utf-8" } });
    });
  const response = await fetch(request);
  return response.status === 200 && !response.redirected && isFixed(path)
    ? keptAsRead(response, path)
    : response;
}

/** A page has loaded these, some of them perhaps before this worker was there to see. */
async function noteOpened(version: string, urls: readonly string[]): Promise<void> {
  if (version !== store.version) return void (await self.registration.update());
  await Promise.allSettled(urls.flatMap((url) => store.pathOf(url) ?? []).map((path) => store.keep(path)));
  const isAlone = (await self.clients.matchAll()).length === 1 && !self.registration.installing;
  if (isAlone) await store.tidy();
}

// An open page goes on with its own version's files, which stay until it has closed.
self.oninstall = (event) => event.waitUntil(store.carryOver().then(() => self.skipWaiting()));
self.onactivate = (event) => event.waitUntil(self.clients.claim());
self.onmessage = (event) => event.waitUntil(noteOpened(event.data.version, event.data.urls).catch(() => {}));
self.onfetch = (event) => {
  const { request } = event;
  const path = store.pathOf(request.url);
  if (path && request.method === "GET" && !request.headers.has(OWN_REQUEST))
    event.respondWith(answer(request, path));
};
