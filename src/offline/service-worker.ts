// Answers from the reader's own copy of the site where it can, and adds to that copy the pages that they open.
// Firefox stops a service worker after half a minute, so every long download is left to a page or its workers.
import { isCutShort } from "../engine/downloads/download.ts";
import { isFixed, OWN_REQUEST } from "../engine/downloads/kept.ts";
import type { Updater } from "./layout.ts";
import { Store } from "./store.ts";

/** Written in front of this script for each site, so that a new build is a new worker. */
declare const SITE: { readonly version: string; readonly updater: string; readonly missingPage: string };

interface Lasting extends Event {
  waitUntil(work: Promise<unknown>): void;
}

/** TypeScript's own types for a service worker cannot be loaded beside those for pages. */
declare const self: {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    claim(): Promise<void>;
    matchAll(): Promise<{ postMessage(updater: Updater): void }[]>;
  };
  skipWaiting(): Promise<void>;
  oninstall: (event: Lasting) => void;
  onactivate: (event: Lasting) => void;
  onmessage: (event: Lasting & { data: { version: string; urls: string[] } }) => void;
  onfetch: (event: Lasting & { request: Request; respondWith(response: Promise<Response>): void }) => void;
};

const { scope } = self.registration;
const store = new Store(scope, SITE.version);
const updater: Updater = [scope + SITE.updater, { type: "module", name: SITE.version }];

/** Until this version is whole the reader gets their earlier one, each page of which starts the updater. */
async function kept(path: string): Promise<Response | undefined> {
  const inUse = isFixed(path) ? store : await store.inUse();
  const found = (await inUse.match(path)) ?? (await store.match(path));
  if (!found || inUse.version === store.version || !path.endsWith(".html")) return found;
  return new Response(
    `${await found.text()}<script>new Worker(...${JSON.stringify(updater)})</script>`,
    found,
  );
}

async function answerPage(request: Request, path: string): Promise<Response> {
  for (const meant of [path, `${path}/index.html`]) {
    const page = await kept(meant).catch(() => undefined);
    // A page's links are relative, so they hold at only one spelling of its address.
    const address = request.url.replace(/^[^?#]*/, () => store.addressOf(meant));
    if (page) return address === request.url ? page : Response.redirect(address);
  }
  return fetch(request).catch(() => {
    const page = SITE.missingPage.replaceAll('href="./', `href="${scope}`);
    return new Response(page, { status: 503, headers: { "content-type": "text/html; charset=utf-8" } });
  });
}

/** A file is handed on only once it is whole: one that was on its way when this worker stopped would just end. */
async function answerFile(request: Request, path: string): Promise<Response> {
  const found = await kept(path).catch(() => undefined);
  if (found) return found;
  const response = await fetch(request);
  if (response.status !== 200) return response;
  const file = await response.blob();
  if (isCutShort(response, file)) return Response.error();
  // A full device must not spoil the download.
  if (isFixed(path) && !response.redirected) await store.put(path, file).catch(() => {});
  return new Response(file, response);
}

async function takeOver(): Promise<void> {
  await self.clients.claim();
  if ((await store.inUse()).version !== store.version)
    for (const page of await self.clients.matchAll()) page.postMessage(updater);
}

/** A page has loaded these, some of them perhaps before this worker was there to see. */
async function noteOpened(version: string, urls: readonly string[]): Promise<void> {
  if (version !== store.version) return void (await self.registration.update());
  await Promise.allSettled(urls.flatMap((url) => store.pathOf(url) ?? []).map((path) => store.keep(path)));
  const isAlone = (await self.clients.matchAll()).length === 1 && !self.registration.installing;
  if (isAlone) await store.tidy();
}

// An open page goes on with its own version's files, which stay until it has closed.
self.oninstall = (event) => event.waitUntil(self.skipWaiting());
self.onactivate = (event) => event.waitUntil(takeOver());
self.onmessage = (event) => event.waitUntil(noteOpened(event.data.version, event.data.urls).catch(() => {}));
self.onfetch = (event) => {
  const { request } = event;
  const path = store.pathOf(request.url);
  if (path && request.method === "GET" && !request.headers.has(OWN_REQUEST))
    event.respondWith((request.mode === "navigate" ? answerPage : answerFile)(request, path));
};
