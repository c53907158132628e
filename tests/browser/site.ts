// Builds the site and serves it as the plainest host would: under a path, with no special headers.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

export default async function serveBuiltSite() {
  const folder = mkdtempSync(join(tmpdir(), "gaam-site-"));
  execFileSync("node", ["bin/gaam.js", "build", "-o", join(folder, "book"), "--base", "/book/"]);
  const server = createServer((request, response) => {
    const path = join(
      folder,
      new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html"),
    );
    try {
      const body = readFileSync(path);
      response
        .writeHead(200, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" })
        .end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  process.env.SITE_FOLDER = folder;
  process.env.SITE_URL = `http://127.0.0.1:${server.address().port}/book/`;
  return () => {
    server.close();
    rmSync(folder, { recursive: true });
  };
}
