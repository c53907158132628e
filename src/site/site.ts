import { readFileSync } from "node:fs";
import { STATEMENT_IMAGES } from "../article/statement.ts";
import type { Book } from "../book/book.ts";
import type { LessonFiles } from "../book/lesson-files.ts";
import { statementsOf } from "../book/statements.ts";
import { digest } from "../system/cache.ts";
import { type Files, once } from "../system/files.ts";
import { packageRoot } from "../system/package.ts";
import { figurePath, SOLVE_PAGE } from "./addresses.ts";
import { catalogueFiles } from "./catalogue.tsx";
import { Client, type Site, type SiteOptions } from "./client.ts";
import { makeHandout } from "./handout.ts";
import { OFFLINE } from "./layout.tsx";
import { readArticle } from "./lesson-article.ts";
import { bundlePath, LessonDocument } from "./lesson-page.tsx";
import { withOffline } from "./offline.tsx";
import { kitPath, ROOT } from "./player-page.tsx";
import { PLAYGROUND, playgroundFiles } from "./playground-page.tsx";
import { Recordings } from "./recordings.ts";
import { signpostPage, sitemap } from "./signpost.tsx";
import { solvePage } from "./solve-page.tsx";

function versionOf({ lessons, chapters, ...rest }: Book, client: Client, options: SiteOptions): string {
  const names = [rest, chapters.map((chapter) => ({ ...chapter, lessons: chapter.lessons.length }))];
  const command = readFileSync(new URL("dist/node/cli.js", packageRoot), "utf8");
  const contents = lessons.map(({ slug, bundle, listings, text, problem }) => [
    [slug, bundle, listings, problem?.problem, problem?.starters, problem?.statements],
    [...(problem?.images.values() ?? [])].map(digest),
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
async function lessonFolder(site: Site, lesson: LessonFiles): Promise<Files> {
  const files: Files = new Map([[bundlePath(lesson), async () => lesson.bundle]]);
  const { problem } = lesson;
  const statements = problem && once(async () => statementsOf(problem));
  for (const { lang, images } of Object.values(lesson.text)) {
    const figureAt = (index: number) => figurePath(site, lang, lesson.slug, index);
    const article = await readArticle(lesson, lang, site.recordings, {
      figureAt: (index) => ROOT + encodeURI(figureAt(index)),
      hasLesson: (name) =>
        [PLAYGROUND, OFFLINE].includes(name) ||
        site.book.lessons.some(({ slug, text }) => slug === name && text[lang]),
    });
    for (const [index, figure] of article.figures.entries()) files.set(figureAt(index), once(figure));
    const page = new LessonDocument(site, lesson, lang, article);
    const handout = once(() => makeHandout(site, lesson, lang, article));
    const folder = `${lang}/${lesson.slug}`;
    files.set(
      `${folder}/index.html`,
      once(() => page.html()),
    );
    if (problem && statements)
      files.set(
        `${folder}/${SOLVE_PAGE}`,
        once(async () => solvePage(site, lesson, problem, await statements(), lang)),
      );
    files.set(`${folder}/handout.pdf`, async () => (await handout()).pdf);
    files.set(kitPath(site, lang, lesson.slug), async () => JSON.stringify(await (await handout()).kit()));
    for (const [name, content] of images) files.set(`${folder}/${name}`, async () => content);
    for (const [name, content] of problem?.images ?? [])
      files.set(`${folder}/${STATEMENT_IMAGES}${name}`, async () => content);
  }
  return files;
}
