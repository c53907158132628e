import type { VNode } from "preact";
import { highlightAll } from "../article/highlight.ts";
import { articleHtml } from "../article/html.ts";
import type { Input } from "../lesson/define.ts";
import { callFor, readInput } from "../lesson/input.ts";
import type { Lang } from "../locale/language.ts";
import { messageText } from "../locale/messages.ts";
import type { Activity } from "../player/activities/activities.ts";
import { Icon } from "../player/icon.tsx";
import { Inputs, type LessonData } from "../player/inputs.ts";
import { LessonPlayer } from "../player/lesson-player.tsx";
import { Session } from "../player/session.ts";
import { digest } from "../record/cache.ts";
import type { EngineSetup } from "../run/engines.ts";
import type { LessonSetup } from "../run/lesson-service.ts";
import { Viewer } from "../run/viewer.ts";
import type { LessonFiles } from "./book.ts";
import { type Client, entryPath } from "./client.ts";
import { Page, toHtml } from "./layout.tsx";
import type { LessonArticle } from "./lesson-article.ts";
import { firstLook, PlayerData, PlayerScripts, ROOT } from "./player-page.tsx";
import type { Recordings } from "./recordings.ts";

export const bundlePath = ({ slug, bundle }: LessonFiles): string => `lessons/${slug}-${digest(bundle)}.js`;

export class LessonPage {
  /** The default run, the examples and the article's runs, which all play without Python. */
  private readonly runs: Record<string, string>;
  private readonly prebuilt: EngineSetup["prebuilt"];
  private readonly bug: LessonSetup["bug"];

  constructor(
    private readonly files: LessonFiles,
    private readonly lang: Lang,
    private readonly article: LessonArticle,
    private readonly client: Client,
    private readonly recordings: Recordings,
  ) {
    const { lesson } = files;
    const examples = [undefined, ...Object.values(lesson.examples)].map((example) =>
      readInput(lesson, [], example),
    );
    const runsOf = (inputs: readonly Input[], source?: string) =>
      Object.fromEntries(
        inputs.map((input) => [callFor(lesson, input), ROOT + recordings.addRun(files, input, source)]),
      );
    this.runs = runsOf([...examples, ...article.inputs]);
    const { example = "" } = lesson.bug ?? {};
    const shown = readInput(lesson, [], lesson.examples[example]);
    const sources = files.broken;
    this.bug = sources && { sources, example, runs: runsOf([shown], sources.python) };
    this.prebuilt = [files.listings.cpp, sources?.cpp].flatMap((source) => {
      const binary = source && recordings.addBinary(files, shown, source);
      return binary ? { unit: binary.unit, url: ROOT + binary.path } : [];
    });
  }

  async html(previous: LessonFiles | undefined, next: LessonFiles | undefined): Promise<string> {
    const { files, lang, client } = this;
    const { slug, lesson } = files;
    const [data, article] = await Promise.all([this.data(), this.article.render(articleHtml)]);
    const { title, summary } = data.service.words;
    const neighbour = (
      other: LessonFiles | undefined,
      rel: "prev" | "next",
      body: (label: string, title: string) => VNode,
    ) => {
      const label = messageText(lang, rel === "prev" ? "previousLesson" : "nextLesson");
      const otherTitle = other?.text[lang].words.title ?? "";
      return (
        other && (
          <a href={`../${other.slug}/`} rel={rel} class={rel} title={`${label}: ${otherTitle}`}>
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
        <a class="topic" href={`../#${lesson.chapter}`}>
          {messageText(lang, `chapter.${lesson.chapter}`)}
        </a>
        {neighbour(previous, "prev", arrow)}
        {neighbour(next, "next", arrow)}
      </nav>
    );
    const head = <PlayerScripts client={client} entry="page" lang={lang} />;
    // With no script to open the dialog, it leads to the default handout.
    const actions = (
      <a class="button export" href="handout.pdf">
        {messageText(lang, "export")}
      </a>
    );
    const page = {
      client,
      lang,
      head,
      navigation,
      actions,
      root: ROOT,
      path: `${slug}/`,
      description: summary,
    };
    return toHtml(
      <Page {...page} title={`${title} · ${messageText(lang, "book")}`}>
        <div id="player">
          <LessonPlayer session={new Session(data, Inputs)} />
        </div>
        <noscript>{messageText(lang, "needsScript")}</noscript>
        <article id="article" aria-label={messageText(lang, "article")}>
          <p class="lead">{summary}</p>
          <div dangerouslySetInnerHTML={{ __html: article }} />
          <div class="neighbours">
            {neighbour(previous, "prev", named)}
            {neighbour(next, "next", named)}
          </div>
        </article>
        <PlayerData data={data} />
      </Page>,
    );
  }

  private async data(): Promise<LessonData> {
    const { files, lang, client, runs } = this;
    const { lesson, listings } = files;
    const { words } = files.text[lang];
    const [run, engines] = await Promise.all([
      this.recordings.open(files, readInput(lesson, []), lang),
      client.engines(ROOT),
    ]);
    const highlighted = highlightAll(listings);
    const lessonUrl = ROOT + bundlePath(files);
    const bounds = lesson.sketch && lesson.inputs[lesson.sketch.input]?.bounds;
    const sketch = lesson.sketch && bounds && { ...lesson.sketch, bounds };
    const offered = {
      watch: true,
      predict: Object.values(lesson.events).some(({ ask }) => ask),
      bug: this.bug,
      draw: sketch,
    };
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
      slug: files.slug,
      fields: Object.entries(lesson.inputs).map(([name, { kind, isSigned = false }]) => ({
        name,
        kind,
        isSigned,
      })),
      examples: Object.keys(lesson.examples),
      activities: (Object.keys(offered) as Activity[]).filter((activity) => offered[activity]),
      sketch,
      solver: lesson.solver,
      countingUrl: ROOT + entryPath("counting"),
      ...firstLook(new Viewer(run, highlighted.python), client),
    };
  }
}
