import { join } from "node:path";
import type { Root } from "mdast";
import { type LinkedStep, parseArticle, runLinksIn } from "../article/document.ts";
import type { Input } from "../lesson/define.ts";
import { formatInput } from "../lesson/input.ts";
import type { Lang } from "../locale/language.ts";
import { queryFor } from "../run/query.ts";
import { blaming, type LessonFiles } from "./book.ts";
import type { Recordings } from "./recordings.ts";
import { parseRunLink, stepOfLink } from "./run-links.ts";

/** A lesson's article in one language, with the runs that it points into. */
export interface LessonArticle {
  readonly inputs: readonly Input[];
  render<T>(format: (article: Root, lang: Lang, linked: (url: string) => LinkedStep) => T): Promise<T>;
}

export function readArticle(files: LessonFiles, lang: Lang, recordings: Recordings): Promise<LessonArticle> {
  const path = join(files.folder, `${lang}.md`);
  return blaming(path, async () => {
    const article = parseArticle(files.text[lang].article);
    const links = runLinksIn(article).map((url) => parseRunLink(files.lesson, url));
    return {
      inputs: links.map(({ input }) => input),
      render: (format) =>
        blaming(path, async () => {
          const steps = new Map<string, LinkedStep>();
          for (const link of links) {
            const run = await recordings.open(files, link.input, lang);
            const step = stepOfLink(run, link);
            steps.set(link.url, {
              href: queryFor({ input: formatInput(files.lesson, link.input), language: "python" }, step),
              scene: run.picture(step),
            });
          }
          return format(article, lang, (url) => steps.get(url) as LinkedStep);
        }),
    };
  });
}
