import { LANGS } from "../locale/language.ts";
import type { LessonFiles } from "./book.ts";
import { catalogueFiles } from "./catalogue.tsx";
import { Client } from "./client.ts";
import { type Files, once } from "./files.ts";
import { makeHandout } from "./handout.ts";
import { readArticle } from "./lesson-article.ts";
import { bundlePath, LessonPage } from "./lesson-page.tsx";
import { playgroundFiles } from "./playground-page.tsx";
import { Recordings } from "./recordings.ts";
import { signpostPage } from "./signpost.tsx";

/**
 * Every file of a book's site. Links are relative, so the site works under any path. Only the page for
 * a missing address, which is shown at any depth, needs `base`, and only the handouts need `url`.
 */
export async function planSite(
  book: readonly LessonFiles[],
  { base = "/", url }: { base?: string; url?: string } = {},
): Promise<Files> {
  const client = new Client();
  const recordings = new Recordings();
  const files: Files = new Map([
    ["index.html", async () => signpostPage(client, "./", "front")],
    ["404.html", async () => signpostPage(client, base, "missing")],
  ]);
  for (const [index, lesson] of book.entries()) {
    files.set(bundlePath(lesson), async () => lesson.bundle);
    for (const lang of LANGS) {
      const article = await readArticle(lesson, lang, recordings);
      const page = new LessonPage(lesson, lang, article, client, recordings);
      const handout = once(() => makeHandout(lesson, lang, article, { client, recordings, url }));
      const folder = `${lang}/${lesson.slug}`;
      files.set(
        `${folder}/index.html`,
        once(() => page.html(book[index - 1], book[index + 1])),
      );
      files.set(`${folder}/handout.pdf`, async () => (await handout()).pdf);
      files.set(`${folder}/print.json`, async () => JSON.stringify(await (await handout()).kit()));
    }
  }
  const others = LANGS.flatMap((lang) => [
    ...catalogueFiles(book, lang, client, recordings),
    ...playgroundFiles(lang, client, recordings),
  ]);
  return new Map([...files, ...others, ...client.files, ...recordings.files]);
}
