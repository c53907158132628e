// Serves a folder as the plainest host would: with no special headers.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".wasm": "application/wasm",
  ".css": "text/css",
};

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
    try {
      const body = readFileSync(join(site.folder, path));
      response
        .writeHead(200, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" })
        .end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  return Object.assign(site, { origin: `http://127.0.0.1:${server.address().port}`, stop });
}
