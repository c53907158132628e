import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";
import { Refusal } from "../locale/messages.ts";
import type { Files } from "./files.ts";

const TEXT_TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".txt": "text/plain",
  ".json": "application/json",
};
const BINARY_TYPES: Record<string, string> = { ".woff2": "font/woff2", ".pdf": "application/pdf" };

async function respond(files: Files, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const [pathname = "", query] = (request.url ?? "").split(/(\?.*)/);
  const asked = safelyDecoded(pathname)
    .slice(1)
    .replace(/(^|\/)$/, "$1index.html");
  if (files.has(`${asked}/index.html`)) {
    response.writeHead(301, { location: `${pathname}/${query ?? ""}` }).end();
    return;
  }
  const path = files.has(asked) ? asked : "404.html";
  const content = (await files.get(path)?.()) ?? "";
  const textType = TEXT_TYPES[extname(path)];
  const compress = textType !== undefined && /\bgzip\b/.test(request.headers["accept-encoding"] ?? "");
  const body = compress ? gzipSync(content) : content;
  // The files of these folders are named for their content or their version.
  const isFixed = /^(assets|lessons|python|cpp|typst|runs)\//.test(path);
  response.writeHead(path === asked ? 200 : 404, {
    "content-type": textType
      ? `${textType}; charset=utf-8`
      : (BINARY_TYPES[extname(path)] ?? "application/octet-stream"),
    "content-length": Buffer.byteLength(body),
    "cache-control": isFixed ? "max-age=31536000, immutable" : "no-cache",
    vary: "accept-encoding",
    ...(compress && { "content-encoding": "gzip" }),
  });
  response.end(body);
}

function safelyDecoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** Serves on loopback. A path only ever names an entry of `files`, never a file on disk. */
export function serveSite(files: Files, port: number): Promise<Server> {
  const server = createServer((request, response) => {
    respond(files, request, response).catch((error: Error) => {
      response.writeHead(500, { "content-type": "text/plain; charset=utf-8" }).end(error.message);
    });
  });
  return new Promise((resolve, reject) => {
    server.once("error", (error: NodeJS.ErrnoException) => {
      reject(
        new Refusal(error.code === "EADDRINUSE" ? "cli.port" : "cli.listen", { port, reason: error.message }),
      );
    });
    server.listen(port, "127.0.0.1", () => resolve(server));
  });
}
