import { articleTypst } from "../article/typst.ts";
import { exampleOf, type LessonFiles } from "../book/lesson-files.ts";
import { highlight } from "../languages/highlight.ts";
import type { Locale } from "../locale/locale.ts";
import { compose } from "../print/compose.ts";
import type { PrintKit } from "../print/exporter.ts";
import { planPrint } from "../print/plan.ts";
import { DEFAULT_REQUEST } from "../print/request.ts";
import { lessonSubject } from "../print/subject.ts";
import { cached, digest } from "../system/cache.ts";
import type { Site } from "./client.ts";
import type { LessonArticle } from "./lesson-article.ts";
import { ROOT } from "./player-page.tsx";
import { printWithArticle } from "./proof-print.ts";

/** A lesson's default handout, and what its page needs to print any other run. */
export async function makeHandout(
  { client, recordings, url }: Site,
  files: LessonFiles,
  lang: Locale,
  lessonArticle: LessonArticle,
): Promise<{ pdf: Uint8Array; kit: () => Promise<PrintKit> }> {
  const run = await recordings.open(files, exampleOf(files), lang);
  const subject = lessonSubject(run, files.slug);
  const [lines, article] = [await highlight(run.trace.program), await lessonArticle.render(articleTypst)];
  const document = compose(subject, planPrint(subject, DEFAULT_REQUEST, lines, 1), {
    lines,
    article,
    site: url,
  });
  const kept = await cached(
    `${digest(JSON.stringify([client.typst.version, document]))}.handout`,
    async () => {
      const { articlePages, pdf } = await printWithArticle(document, lessonArticle);
      return Buffer.concat([Uint8Array.of(articlePages), pdf]);
    },
  );
  const kit = async () => ({
    slug: files.slug,
    article,
    articlePages: kept[0] as number,
    handout: { url: "handout.pdf", program: run.trace.program },
    engine: await client.typst.manifest(ROOT),
  });
  return { pdf: kept.subarray(1), kit };
}
