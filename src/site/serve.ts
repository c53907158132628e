import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { gzipSync } from "node:zlib";
import { isFixed } from "../engine/downloads/kept.ts";
import { Refusal } from "../locale/messages.ts";
import { isText, mediaType } from "../offline/layout.ts";
import type { Content, Files } from "../system/files.ts";
import { errorPage } from "./error-page.tsx";
import { LiveBook, RETIRING_WORKER, STATE_PATH } from "./live.ts";

function safelyDecoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** A path only ever names an entry of the site's files, never a file on disk. */
async function respond(
  source: Files | LiveBook,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const [pathname = "", query = ""] = (request.url ?? "").split(/(\?.*)/);
  const asked = safelyDecoded(pathname)
    .slice(1)
    .replace(/(^|\/)$/, "$1index.html");
  const live = source instanceof LiveBook ? source : undefined;
  if (asked.endsWith(".html")) await live?.look();
  if (live && asked === STATE_PATH)
    return void response
      .writeHead(200, { "content-type": "text/plain", "cache-control": "no-store" })
      .end(live.state);
  const { files: planned, script = "" } = live?.current() ?? { files: source as Files };

  function send(status: number, path: string, content: Content): void {
    const whole = path.endsWith(".html") ? content + script : content;
    const compress = isText(path) && /\bgzip\b/.test(request.headers["accept-encoding"] ?? "");
    const body = compress ? gzipSync(whole) : whole;
    response.writeHead(status, {
      "content-type": mediaType(path),
      "content-length": Buffer.byteLength(body),
      "cache-control": isFixed(path) ? "max-age=31536000, immutable" : "no-cache",
      vary: "accept-encoding",
      ...(compress && { "content-encoding": "gzip" }),
    });
    response.end(body);
  }

  if (live && asked === "sw.js") return send(200, asked, RETIRING_WORKER);
  try {
    const files = await planned;
    const path = files.has(asked) ? asked : "404.html";
    if (files.has(`${asked}/index.html`)) response.writeHead(301, { location: `${pathname}/${query}` }).end();
    else send(path === asked ? 200 : 404, path, (await files.get(path)?.()) ?? "");
  } catch (error) {
    if (live) send(500, "error.html", await errorPage(error, live.lang));
    else send(500, "error.txt", (error as Error).message);
  }
}

export function serveSite(source: Files | LiveBook, port: number, host = "127.0.0.1"): Promise<Server> {
  const server = createServer((request, response) => void respond(source, request, response));
  return new Promise((resolve, reject) => {
    server.once("error", (error: NodeJS.ErrnoException) => {
      reject(
        new Refusal(error.code === "EADDRINUSE" ? "cli.port" : "cli.listen", { port, reason: error.message }),
      );
    });
    server.listen(port, host, () => resolve(server));
  });
}
