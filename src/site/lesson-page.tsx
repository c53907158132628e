import type { VNode } from "preact";
import { articleHtml } from "../article/html.ts";
import { chapterOf } from "../book/book.ts";
import { exampleOf, type LessonFiles, rethrowLessonErrors, textIn } from "../book/lesson-files.ts";
import type { EngineSetup } from "../languages/browser.ts";
import { highlight } from "../languages/highlight.ts";
import { LANGUAGES } from "../languages/table.ts";
import type { Input } from "../lesson/define.ts";
import { callFor } from "../lesson/input.ts";
import type { Locale } from "../locale/locale.ts";
import { messageText } from "../locale/messages.ts";
import { Icon } from "../player/core/icon.tsx";
import type { LessonData } from "../player/lesson/inputs.ts";
import { LessonPlayer } from "../player/lesson/lesson-player.tsx";
import { newLessonPage } from "../player/lesson/page.ts";
import { digest } from "../system/cache.ts";
import { entryPath, scriptsOf } from "../system/package.ts";
import type { LessonSetup } from "../worker/lesson-service.ts";
import { Viewer } from "../worker/viewer.ts";
import { contentsPath, lessonHref, SOLVE_PAGE } from "./addresses.ts";
import type { Site } from "./client.ts";
import { EarlySteps } from "./early-steps.tsx";
import { Page, toHtml } from "./layout.tsx";
import type { LessonArticle } from "./lesson-article.ts";
import {
  firstLook,
  headStartOf,
  PlayerActions,
  PlayerData,
  PlayerScripts,
  ROOT,
  serviceUrls,
} from "./player-page.tsx";

export const bundlePath = ({ slug, bundle }: LessonFiles): string => `lessons/${slug}-${digest(bundle)}.js`;

export class LessonDocument {
  /** The default run, the examples and the article's runs, which all play with no engine. */
  private readonly runs: Record<string, string>;
  private readonly prebuilt: EngineSetup["prebuilt"];
  private readonly bug: LessonSetup["bug"];

  constructor(
    private readonly site: Site,
    private readonly files: LessonFiles,
    private readonly lang: Locale,
    private readonly article: LessonArticle,
  ) {
    const [{ lesson }, { recordings }] = [files, site];
    const examples = ["", ...Object.keys(lesson.examples)].map((name) => exampleOf(files, name));
    const runsOf = (inputs: readonly Input[], source?: string) =>
      Object.fromEntries(
        inputs.map((input) => [callFor(lesson, input), ROOT + recordings.addRun(files, input, source)]),
      );
    this.runs = runsOf([...examples, ...article.inputs]);
    const { example = "" } = lesson.bug ?? {};
    const shown = exampleOf(files, example);
    const sources = files.broken;
    this.bug = sources && { sources, example, runs: runsOf([shown], sources[files.language]) };
    const compiled = LANGUAGES.flatMap((language) =>
      [files.listings, sources].map(
        (each) => each?.[language] && recordings.addPrebuilt(files, shown, language, each[language]),
      ),
    );
    this.prebuilt = Object.fromEntries(compiled.flatMap((each) => (each ? [[each[0], ROOT + each[1]]] : [])));
  }

  async html(): Promise<string> {
    const { files, lang, site } = this;
    const { slug, lesson } = files;
    const [previous, next] = [-1, 1].map((by) => site.book.lessons[site.book.lessons.indexOf(files) + by]);
    const chapter = chapterOf(site.book, files);
    const [data, article] = await Promise.all([this.data(), this.article.render(articleHtml)]);
    const { title, summary } = data.service.words;
    const needed = site.book.lessons.filter((other) => lesson.needs?.includes(other.slug));
    const neighbour = (
      other: LessonFiles | undefined,
      rel: "prev" | "next",
      body: (label: string, title: string) => VNode,
    ) => {
      const label = messageText(lang, rel === "prev" ? "previousLesson" : "nextLesson");
      const otherTitle = other ? textIn(other, lang).words.title : "";
      return (
        other && (
          <a href={lessonHref(other, lang, "../")} rel={rel} class={rel} title={`${label}: ${otherTitle}`}>
            {body(label, otherTitle)}
          </a>
        )
      );
    };
    const arrow = (label: string, otherTitle: string) => (
      <>
        <Icon name="chevron" />
        <span class="unseen">{`${label}: ${otherTitle}`}</span>
      </>
    );
    const named = (label: string, otherTitle: string) => (
      <>
        <small>{label}</small>
        {otherTitle}
      </>
    );
    const navigation = (
      <nav aria-label={messageText(lang, "lessons")}>
        <a
          class="topic"
          href={`../#${chapter.id}`}
          title={messageText(lang, "contents")}
          aria-haspopup="dialog"
          data-contents={ROOT + contentsPath(site, lang)}
        >
          <Icon name="list" /> {chapter.title[lang]}
        </a>
        {neighbour(previous, "prev", arrow)}
        {neighbour(next, "next", arrow)}
      </nav>
    );
    const page = {
      site,
      lang,
      title,
      navigation,
      head: <PlayerScripts entry="page" lang={lang} />,
      actions: <PlayerActions lang={lang} handout="handout.pdf" />,
      root: ROOT,
      path: `${slug}/`,
      langs: Object.values(files.text).map((text) => text.lang),
      needs: [
        ...scriptsOf("page", lang, "worker", ...(lesson.picture ? [] : ["auto-pictures/pictures.ts"])),
        bundlePath(files),
        site.recordings.addRun(files, exampleOf(files)),
      ],
      description: summary || title,
    };
    return toHtml(
      <Page {...page}>
        <div id="player">
          <LessonPlayer {...newLessonPage(data)} />
        </div>
        <EarlySteps data={data} />
        <noscript>{messageText(lang, "needsScript")}</noscript>
        <div class="beside-player">
          <article id="article" aria-label={messageText(lang, "article")}>
            <p class="lead">{summary}</p>
            {needed.length > 0 && (
              <p class="needs">
                {messageText(lang, "needs")}{" "}
                {needed.map((other, at) => [
                  at > 0 && " · ",
                  <a key={other.slug} href={lessonHref(other, lang, "../")}>
                    {textIn(other, lang).words.title}
                  </a>,
                ])}
              </p>
            )}
            <div dangerouslySetInnerHTML={{ __html: article }} />
            {data.problemUrl && (
              <a class="button primary to-solve" href={data.problemUrl}>
                {messageText(lang, "toSolve")}
              </a>
            )}
            <div class="neighbours">
              {neighbour(previous, "prev", named)}
              {neighbour(next, "next", named)}
            </div>
          </article>
        </div>
        <PlayerData data={data} />
      </Page>,
    );
  }

  private async data(): Promise<LessonData> {
    const { files, lang, site, runs } = this;
    const { lesson, listings } = files;
    const { words } = textIn(files, lang);
    const [run, engines] = await Promise.all([
      site.recordings.open(files, exampleOf(files), lang),
      site.client.engines(ROOT),
    ]);
    const lines = LANGUAGES.filter((language) => language in listings).map(async (language) => [
      language,
      await highlight({ language, source: listings[language] ?? "" }),
    ]);
    const highlighted = Object.fromEntries(await Promise.all(lines));
    const lessonUrl = ROOT + bundlePath(files);
    const bounds = lesson.sketch && lesson.inputs[lesson.sketch.input]?.bounds;
    const sketch = lesson.sketch && bounds && { ...lesson.sketch, bounds };
    const viewer = new Viewer(run, highlighted[files.language]);
    const look = { ...firstLook(viewer), headStart: headStartOf(viewer) };
    rethrowLessonErrors(files, run);
    return {
      service: {
        lang,
        lessonUrl,
        words,
        sources: listings,
        listings: highlighted,
        runs,
        bug: this.bug,
        engines: { ...engines, prebuilt: this.prebuilt },
      },
      ...serviceUrls(site, lang, files.slug),
      fields: Object.entries(lesson.inputs).map(([name, { kind, isSigned = false }]) => ({
        name,
        kind,
        isSigned,
      })),
      examples: Object.keys(lesson.examples),
      sketch,
      solver: lesson.solver,
      problemUrl: files.problem && SOLVE_PAGE,
      countingUrl: ROOT + entryPath("counting"),
      ...look,
    };
  }
}
