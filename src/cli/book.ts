import type { AddressInfo } from "node:net";
import { messageText, Refusal } from "../locale/messages.ts";
import { loadBook } from "../site/book.ts";
import { serveSite } from "../site/serve.ts";
import { planSite } from "../site/site.ts";
import { writeSite } from "../site/write.ts";
import type { Common } from "./options.ts";
import { print, printJson, withProgress } from "./terminal.ts";

const USUAL_PORT = 4173;

export async function listLessons({ lang, json }: Common): Promise<void> {
  const lessons = (await loadBook()).map(({ slug, lesson, text, listings }) => ({
    slug,
    title: { fa: text.fa.words.title, en: text.en.words.title },
    code: Object.keys(listings),
    inputs: Object.keys(lesson.inputs),
  }));
  if (json) return printJson(lessons);
  const width = Math.max(...lessons.map(({ slug }) => slug.length));
  print(
    lessons
      .map(({ slug, title, inputs }) => `${slug.padEnd(width)}  ${title[lang]} (${inputs.join(", ")})`)
      .join("\n"),
  );
}

export async function serveBook(
  directory: string | undefined,
  options: Common & { port?: number },
): Promise<void> {
  const files = await planSite(await loadBook(directory));
  const server = await serveSite(files, options.port ?? USUAL_PORT).catch((error) => {
    if (options.port !== undefined) throw error;
    return serveSite(files, 0);
  });
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  if (options.json) printJson({ url });
  else print(messageText(options.lang, "cli.serving", { url }));
}

export async function buildBook(
  directory: string | undefined,
  options: Common & { output: string; base?: string; url?: string },
): Promise<void> {
  const { output, url, lang, base = url ? new URL(url).pathname : "/" } = options;
  if (!/^[^\s:?#\\]*$/.test(base)) throw new Refusal("cli.base", { typed: base });
  const files = await planSite(await loadBook(directory), { base: `/${base}/`.replace(/\/+/g, "/"), url });
  await withProgress((show) => writeSite(files, output, (done) => show(`${done}/${files.size}`)));
  if (options.json) printJson({ path: output, files: files.size });
  else print(messageText(lang, "cli.built", { count: files.size, path: output }));
}
