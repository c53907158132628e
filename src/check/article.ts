import { articleHtml } from "../article/html.ts";
import type { LessonFiles } from "../book/lesson-files.ts";
import type { Locale } from "../locale/locale.ts";
import { readArticle } from "../site/lesson-article.ts";
import { proofPrint } from "../site/proof-print.ts";
import { Recordings } from "../site/recordings.ts";

/** Sets an article for the page and for paper, as a build will, and throws its first mistake. */
export async function checkArticle(files: LessonFiles, lang: Locale): Promise<void> {
  const article = await readArticle(files, lang, new Recordings());
  await article.render(articleHtml);
  await proofPrint(article);
}
