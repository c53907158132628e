import type { LessonFiles } from "../book/lesson-files.ts";
import { type Files, once } from "../system/files.ts";
import type { Site } from "./client.ts";
import { makeHandout } from "./handout.ts";
import { readArticle } from "./lesson-article.ts";
import { bundlePath, LessonDocument } from "./lesson-page.tsx";
import { kitPath } from "./player-page.tsx";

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
