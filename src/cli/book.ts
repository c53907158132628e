import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { loadBook, slugsIn } from "../book/book.ts";
import { textIn } from "../book/lesson-files.ts";
import { messageText, Refusal } from "../locale/messages.ts";
import { LiveBook } from "../site/live.ts";
import { serveSite } from "../site/serve.ts";
import { planSite } from "../site/site.ts";
import { previousFiles, writeSite } from "../site/write.ts";
import type { Common } from "./options.ts";
import { print, printJson, withProgress } from "./terminal.ts";

const USUAL_PORT = 4173;

export async function listLessons(directory: string | undefined, { lang, json }: Common): Promise<void> {
  const lessons = (await loadBook(directory)).lessons.map((files) => ({
    slug: files.slug,
    title: { fa: textIn(files, "fa").words.title, en: textIn(files, "en").words.title },
    code: Object.keys(files.listings),
    inputs: Object.keys(files.lesson.inputs),
  }));
  if (json) return printJson(lessons);
  const width = Math.max(...lessons.map(({ slug }) => slug.length));
  print(
    lessons
      .map(({ slug, title, inputs }) => `${slug.padEnd(width)}  ${title[lang]} (${inputs.join(", ")})`)
      .join("\n"),
  );
}

/** A folder's mistakes are shown in the page, so only one that is not there is refused. */
async function liveBook(directory: string, { lang }: Common): Promise<LiveBook> {
  await slugsIn(directory);
  const book = new LiveBook(directory, lang);
  await book.watch();
  return book;
}

export async function serveBook(
  directory: string | undefined,
  options: Common & { port?: number; host?: string | true },
): Promise<void> {
  const { lang, port, host } = options;
  const source =
    directory === undefined ? await planSite(await loadBook()) : await liveBook(directory, options);
  const listen = (on: number) => serveSite(source, on, host === true ? "0.0.0.0" : host);
  const server = await listen(port ?? USUAL_PORT).catch((error) => {
    if (port !== undefined || error.key !== "cli.port") throw error;
    return listen(0);
  });
  const bound = server.address() as AddressInfo;
  const urlOf = (address: string) =>
    `http://${address.includes(":") ? `[${address}]` : address}:${bound.port}/`;
  const isEverywhere = /^(0\.0\.0\.0|::)$/.test(bound.address);
  const url = urlOf(isEverywhere ? "127.0.0.1" : bound.address);
  const network = Object.values(isEverywhere ? networkInterfaces() : {})
    .flatMap((addresses) => addresses ?? [])
    .flatMap(({ family, internal, address }) => (family === "IPv4" && !internal ? urlOf(address) : []));
  if (options.json) printJson({ url, network });
  else
    print(
      [
        messageText(lang, "cli.serving", { url }),
        ...network.map((each) => messageText(lang, "cli.network", { url: each })),
      ].join("\n"),
    );
}

export async function buildBook(
  directory: string | undefined,
  options: Common & { output: string; base?: string; url?: string },
): Promise<void> {
  const { output, url, lang, base = url ? new URL(url).pathname : "/" } = options;
  if (!/^[^\s:?#\\]*$/.test(base)) throw new Refusal("cli.base", { typed: base });
  // Reading a large book takes seconds, so a wrong folder is refused first.
  await previousFiles(output);
  const files = await planSite(await loadBook(directory), { base: `/${base}/`.replace(/\/+/g, "/"), url });
  await withProgress((show) => writeSite(files, output, (done) => show(`${done}/${files.size}`)));
  if (options.json) printJson({ path: output, files: files.size });
  else
    print(
      messageText(lang, "cli.built", { count: files.size, path: output }),
      !url && messageText(lang, "cli.noUrl"),
    );
}
