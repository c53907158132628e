// Serves a folder as the plainest host would: with no special headers.
import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/** `intercept` may answer a request itself, and then returns true. `asked` lists the paths that were served. */
export async function host(folder) {
  const site = { folder, asked: [], intercept: (_path, _response) => false };
  const server = createServer((request, response) => {
    const path = decodeURIComponent(new URL(request.url, "http://localhost").pathname).replace(
      /\/$/,
      "/index.html",
    );
    if (site.intercept(path, response)) return;
    site.asked.push(path);
    // With `dev`, it finds the files that a test has just written.
    sirv(site.folder, { dev: true, extensions: [] })(
      Object.assign(request, { url: encodeURI(path) }),
      response,
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  return Object.assign(site, { origin: `http://127.0.0.1:${server.address().port}`, stop });
}

/** Fixtures that give each test a host of its own, to stop or to tamper with. */
export const ownHost = {
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const site = await host(process.env.SITE_FOLDER);
    await use(site);
    site.stop();
  },
  baseURL: ({ site }, use) => use(`${site.origin}/book/`),
};
