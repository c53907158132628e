import type { Root } from "mdast";
import { faultyFormula, type LinkedStep, parseArticle, runLinksIn } from "../article/document.ts";
import { explained, type LessonFiles, textIn } from "../book/lesson-files.ts";
import { Mistake, type Place } from "../book/mistake.ts";
import type { Input } from "../lesson/define.ts";
import { formatInput, InputRefusal, readInput, readStep } from "../lesson/input.ts";
import type { Lang } from "../locale/language.ts";
import { queryFor } from "../run/query.ts";
import type { Recordings } from "./recordings.ts";

/** A lesson's article in one language, with the runs that it points into. */
export interface LessonArticle {
  readonly inputs: readonly Input[];
  render<T>(format: (article: Root, lang: Lang, linked: (url: string) => LinkedStep) => T): Promise<T>;
}

/** An article's link into a run: `?k=2&step=centre:3`. Inputs that it leaves out have their defaults. */
interface RunLink {
  readonly url: string;
  readonly place: Place;
  readonly input: Input;
  /** A number, or an event and its ordinal, which still holds after the listing is edited. */
  readonly step: number | string;
}

function parseLink(files: LessonFiles, url: string, place: Place): RunLink {
  const query = new URLSearchParams(url);
  const step = query.get("step") ?? "1";
  query.delete("step");
  try {
    return {
      url,
      place,
      input: readInput(files.lesson, [...query]),
      step: step.includes(":") ? step : readStep(step, "step"),
    };
  } catch (error) {
    if (!(explained(files, error) instanceof InputRefusal)) throw files.mistakeFor(error);
    throw new Mistake(place, "mistake.link", (lang) => ({ url, reason: (error as InputRefusal).in(lang) }));
  }
}

export async function readArticle(
  files: LessonFiles,
  lang: Lang,
  recordings: Recordings,
): Promise<LessonArticle> {
  const { article: markdown, articlePlace } = textIn(files, lang);
  const placeOf = (line: number) => ({ ...articlePlace, line: articlePlace.line + line - 1 });
  const article = parseArticle(markdown);
  const links = [...runLinksIn(article)].map(([url, line]) => parseLink(files, url, placeOf(line)));

  async function follow({ url, place, input, step: wanted }: RunLink): Promise<LinkedStep> {
    const run = await recordings.open(files, input, lang);
    const step = typeof wanted === "string" ? run.stepOfEvent(wanted) : Math.min(wanted, run.steps);
    if (step === undefined) throw new Mistake(place, "mistake.event", { url, name: wanted });
    return {
      href: queryFor({ input: formatInput(files.lesson, input), language: files.language }, step),
      scene: run.picture(step),
    };
  }

  return {
    inputs: links.map(({ input }) => input),
    async render(format) {
      const steps = new Map<string, LinkedStep>();
      for (const link of links) steps.set(link.url, await follow(link));
      try {
        return format(article, lang, (url) => steps.get(url) as LinkedStep);
      } catch (error) {
        const { line = 1, reason = (error as Error).message } = faultyFormula(article) ?? {};
        throw new Mistake(placeOf(line), "mistake.maths", { reason });
      }
    },
  };
}
