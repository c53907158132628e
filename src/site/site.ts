import { readFileSync } from "node:fs";
import type { Book } from "../book/book.ts";
import type { LessonFiles } from "../book/lesson-files.ts";
import { digest } from "../system/cache.ts";
import { type Files, once } from "../system/files.ts";
import { packageRoot } from "../system/package.ts";
import { catalogueFiles } from "./catalogue.tsx";
import type { Site } from "./client.ts";
import { Client, type SiteOptions } from "./client.ts";
import { makeHandout } from "./handout.ts";
import { readArticle } from "./lesson-article.ts";
import { bundlePath, LessonDocument } from "./lesson-page.tsx";
import { withOffline } from "./offline.tsx";
import { kitPath } from "./player-page.tsx";
import { playgroundFiles } from "./playground-page.tsx";
import { Recordings } from "./recordings.ts";
import { signpostPage, sitemap } from "./signpost.tsx";

function versionOf({ lessons, ...names }: Book, client: Client, options: SiteOptions): string {
  const command = readFileSync(new URL("dist/node/cli.js", packageRoot), "utf8");
  const contents = lessons.map(({ slug, bundle, listings, text }) => [
    [slug, bundle, listings],
    Object.values(text).map(({ words, article, images }) => [
      words,
      article,
      [...images.values()].map(digest),
    ]),
  ]);
  return digest(JSON.stringify([command, [...client.files.keys()], names, options, contents]));
}

/** Every file of a book's site. */
export async function planSite(book: Book, options: SiteOptions = {}): Promise<Files> {
  const [client, recordings] = [new Client(), new Recordings()];
  const site: Site = { ...options, book, client, recordings, version: versionOf(book, client, options) };
  const pages: Files = new Map([
    ["index.html", async () => signpostPage(site, "front")],
    ["404.html", async () => signpostPage(site, "missing")],
    ...(await Promise.all(book.lessons.map((lesson) => lessonFolder(site, lesson)))).flatMap((files) => [
      ...files,
    ]),
    ...book.langs.flatMap((lang) => [...catalogueFiles(site, lang), ...playgroundFiles(site, lang)]),
  ]);
  const files: Files = new Map([
    ...pages,
    ["sitemap.xml", async () => sitemap(site, [...pages.keys()])],
    ...client.files,
    ...recordings.files,
  ]);
  return options.isLive ? files : withOffline(site, files);
}

/** What a site has of one lesson, in each of the lesson's languages. */
export async function lessonFolder(site: Site, lesson: LessonFiles): Promise<Files> {
  const files: Files = new Map([[bundlePath(lesson), async () => lesson.bundle]]);
  for (const { lang, images } of Object.values(lesson.text)) {
    const article = await readArticle(lesson, lang, site.recordings);
    const page = new LessonDocument(site, lesson, lang, article);
    const handout = once(() => makeHandout(site, lesson, lang, article));
    const folder = `${lang}/${lesson.slug}`;
    files.set(
      `${folder}/index.html`,
      once(() => page.html()),
    );
    files.set(`${folder}/handout.pdf`, async () => (await handout()).pdf);
    files.set(kitPath(site, lang, lesson.slug), async () => JSON.stringify(await (await handout()).kit()));
    for (const [name, content] of images) files.set(`${folder}/${name}`, async () => content);
  }
  return files;
}
