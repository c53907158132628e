import { join } from "node:path";
import { LANGS } from "../locale/language.ts";
import { blaming, type LessonFiles } from "./book.ts";
import { cataloguePage, signpostPage } from "./catalogue.tsx";
import { Client, type Files, once } from "./client.ts";
import { bundlePath, LessonPage } from "./lesson-page.tsx";
import { Recordings } from "./recordings.ts";

/**
 * Every file of a book's site. Links are relative, so the site works under any path; only the page
 * for a missing address, which is shown at any depth, needs `base`.
 */
export async function planSite(book: readonly LessonFiles[], base = "/"): Promise<Files> {
  const client = new Client();
  // The Python worker holds the recorder, and its name is a hash of its content.
  const recordings = new Recordings(client.entries.python);
  const files: Files = new Map([
    ["index.html", async () => signpostPage(client, "./", "front")],
    ["404.html", async () => signpostPage(client, base, "missing")],
  ]);
  for (const lang of LANGS)
    files.set(
      `${lang}/index.html`,
      once(() => cataloguePage(book, lang, client, recordings)),
    );
  for (const [index, lesson] of book.entries()) {
    files.set(bundlePath(lesson), async () => lesson.bundle);
    for (const lang of LANGS) {
      const page = await blaming(
        join(lesson.folder, `${lang}.md`),
        async () => new LessonPage(lesson, lang, client, recordings),
      );
      files.set(
        `${lang}/${lesson.slug}/index.html`,
        once(() => page.html(book[index - 1], book[index + 1])),
      );
    }
  }
  return new Map([...files, ...client.files, ...recordings.files]);
}
