import { join } from "node:path";
import { highlight } from "../article/highlight.ts";
import { articleTypst } from "../article/typst.ts";
import { readInput } from "../lesson/input.ts";
import type { Lang } from "../locale/language.ts";
import { compose } from "../print/compose.ts";
import type { PrintKit } from "../print/exporter.ts";
import { nodeEngine } from "../print/node.ts";
import { planPrint } from "../print/plan.ts";
import { DEFAULT_REQUEST } from "../print/request.ts";
import { lessonSubject } from "../print/subject.ts";
import { cached, digest } from "../record/cache.ts";
import { Viewer } from "../run/viewer.ts";
import { blaming, type LessonFiles } from "./book.ts";
import type { Client } from "./client.ts";
import type { LessonArticle } from "./lesson-article.ts";
import { ROOT } from "./player-page.tsx";
import type { Recordings } from "./recordings.ts";

/** A lesson's default handout, and what its page needs to print any other run. */
export async function makeHandout(
  files: LessonFiles,
  lang: Lang,
  lessonArticle: LessonArticle,
  { client, recordings, url }: { client: Client; recordings: Recordings; url: string | undefined },
): Promise<{ pdf: Uint8Array; kit: () => Promise<PrintKit> }> {
  const run = await recordings.open(files, readInput(files.lesson, []), lang);
  const subject = lessonSubject(new Viewer(run), files.slug);
  const [lines, article] = [
    highlight(files.listings.python, "python"),
    await lessonArticle.render(articleTypst),
  ];
  const document = compose(subject, planPrint(subject, DEFAULT_REQUEST, lines, 1), {
    lines,
    article,
    site: url,
  });
  const kept = await cached(`${digest(JSON.stringify([client.typst.version, document]))}.handout`, () =>
    blaming(join(files.folder, `${lang}.md`), async () => {
      const { articlePages, pdf } = (await nodeEngine()).print(document);
      return Buffer.concat([Uint8Array.of(articlePages), pdf]);
    }),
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
