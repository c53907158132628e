import type { Root } from "mdast";
import {
  ArticleFault,
  figuresIn,
  type LinkedStep,
  parseArticle,
  runLinksIn,
  unlinkLessons,
} from "../article/document.ts";
import { authorsInput, type LessonFiles, rethrowLessonErrors, textIn } from "../book/lesson-files.ts";
import { type FilePosition, Mistake } from "../book/mistake.ts";
import { inputsIn, queryFor } from "../lesson/address.ts";
import type { Input } from "../lesson/define.ts";
import { formatInput } from "../lesson/input.ts";
import type { Locale } from "../locale/locale.ts";
import { foldTyped, typedInteger } from "../locale/typed.ts";
import type { LessonRun } from "../run/lesson-run.ts";
import { toFigureFile } from "../scene/standalone.ts";
import { once } from "../system/files.ts";
import type { Recordings } from "./recordings.ts";

/** A lesson's article in one language, with the runs that it points into. */
export interface LessonArticle {
  readonly inputs: readonly Input[];
  /** The picture of each figure, as a file. */
  readonly figures: readonly (() => Promise<string>)[];
  render<T>(format: (article: Root, lang: Locale, linked: (url: string) => LinkedStep) => T): Promise<T>;
}

/** An article's link into a run: `?k=2&step=centre:3`. Inputs that it leaves out have their defaults. */
interface RunLink {
  readonly url: string;
  readonly place: FilePosition;
  readonly input: Input;
  /** A number, `last`, or an event and its ordinal, which still holds after the listing is edited. */
  readonly step: string;
}

function parseLink(files: LessonFiles, url: string, place: FilePosition): RunLink {
  const query = new URLSearchParams(url);
  const step = foldTyped(query.get("step") ?? "1");
  query.delete("step");
  const input = authorsInput(
    files,
    () => inputsIn(query),
    (reason) => new Mistake(place, "mistake.link", (lang) => ({ url, ...reason(lang) })),
  );
  return { url, place, input, step };
}

function stepOf(run: LessonRun, { url, place, step: wanted }: RunLink): number {
  const step = /^last$/i.test(wanted) ? run.steps : (typedInteger(wanted) ?? run.stepOfEvent(wanted));
  if (step === undefined) throw new Mistake(place, "mistake.event", { url, name: wanted });
  if (step < 1 || step > run.steps) throw new Mistake(place, "mistake.step", { url, count: run.steps });
  return step;
}

/** What a site knows of the place where an article is shown. */
interface Surroundings {
  readonly figureAt?: (index: number) => string;
  readonly hasLesson?: (slug: string) => boolean;
}

export async function readArticle(
  files: LessonFiles,
  lang: Locale,
  recordings: Recordings,
  { figureAt = String, hasLesson = () => true }: Surroundings = {},
): Promise<LessonArticle> {
  const { article: markdown, articlePlace } = textIn(files, lang);
  const placeOf = (line: number) => ({ ...articlePlace, line: articlePlace.line + line - 1 });
  const article = parseArticle(markdown);
  unlinkLessons(article, (slug) => !hasLesson(slug));
  const links = [...runLinksIn(article)].map(([url, line]) => parseLink(files, url, placeOf(line)));
  const figures = [...figuresIn(article)];

  // The page, the handout and each figure's file all need them.
  const follow = once(async () => {
    const [runs, steps] = [new Map<string, LessonRun>(), new Map<string, LinkedStep>()];
    for (const link of links) {
      const input = formatInput(files.lesson, link.input);
      const run = runs.get(JSON.stringify(input)) ?? (await recordings.open(files, link.input, lang));
      runs.set(JSON.stringify(input), run);
      const step = stepOf(run, link);
      steps.set(link.url, {
        href: queryFor({ input, language: files.language }, step),
        scene: run.picture(step),
        image: figureAt(figures.findIndex(([url]) => url === link.url)),
      });
      rethrowLessonErrors(files, run);
    }
    return (url: string) => steps.get(url) as LinkedStep;
  });

  return {
    inputs: links.map(({ input }) => input),
    figures: figures.map(
      ([url, caption]) =>
        async () =>
          toFigureFile((await follow())(url).scene, caption),
    ),
    async render(format) {
      const linked = await follow();
      try {
        return format(article, lang, linked);
      } catch (error) {
        if (!(error instanceof ArticleFault)) throw files.mistakeFor(error);
        throw new Mistake(placeOf(error.line), `mistake.${error.kind}`, { reason: error.message });
      }
    },
  };
}
