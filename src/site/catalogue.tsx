import type { VNode } from "preact";
import { CHAPTERS } from "../lesson/define.ts";
import { readInput } from "../lesson/input.ts";
import { formatNumber, type Lang } from "../locale/language.ts";
import { type MessageKey, messageText } from "../locale/messages.ts";
import { Icon } from "../player/icon.tsx";
import type { LessonRun } from "../run/lesson-run.ts";
import { toSvg } from "../scene/svg.ts";
import type { LessonFiles } from "./book.ts";
import { type Client, entryPath } from "./client.ts";
import { Demo, demoFrames } from "./demo.tsx";
import { type Files, once } from "./files.ts";
import { Page, toHtml } from "./layout.tsx";
import { PLAYGROUND } from "./playground-page.tsx";
import type { Recordings } from "./recordings.ts";
import { entryFor } from "./search-entry.ts";

/** How far through its events a lesson's thumbnail is taken. */
const THUMBNAIL_AT = 0.6;

function Card({ files, run }: { files: LessonFiles; run: LessonRun }): VNode {
  const step = run.eventSteps[Math.floor(run.eventSteps.length * THUMBNAIL_AT)] ?? run.trace.stepCount;
  const { title, summary } = run.words;
  const { names, about } = entryFor(files);
  return (
    <a
      class="lesson-card"
      href={`${files.slug}/`}
      data-slug={files.slug}
      data-names={names.join(" ")}
      data-about={about.join(" ")}
    >
      <div
        class="thumbnail"
        aria-hidden="true"
        dangerouslySetInnerHTML={{ __html: toSvg(run.picture(step), title) }}
      />
      <h3>{title}</h3>
      <p>{summary}</p>
      <div class="marks">
        {(["watched", "predicted", "repaired"] as const).map((mark) => (
          <span key={mark} class={mark} hidden>
            <Icon name="holds" /> {messageText(run.lang, `front.${mark}`)}{" "}
            {mark === "predicted" && <bdi dir="ltr" />}
          </span>
        ))}
      </div>
    </a>
  );
}

function cataloguePage(
  book: readonly LessonFiles[],
  runs: readonly LessonRun[],
  lang: Lang,
  client: Client,
): string {
  const text = (key: MessageKey) => messageText(lang, key, { count: book.length });
  const lessons = book.map((files, index) => ({ files, run: runs[index] as LessonRun }));
  const chapters = CHAPTERS.filter((chapter) => book.some(({ lesson }) => lesson.chapter === chapter));
  const [first] = lessons as [(typeof lessons)[number]];
  const page = {
    client,
    lang,
    root: "../",
    path: "",
    title: `${text("book")}: ${text("tagline")}`,
    description: text("welcome"),
    head: <script type="module" src={`../${entryPath("front")}`} />,
  };
  return toHtml(
    <Page {...page}>
      <div class="catalogue">
        <div class="hero">
          <div>
            <h1>{text("tagline")}</h1>
            <p class="welcome">{text("welcome")}</p>
            <p class="welcome more">{text("front.more")}</p>
            <p class="ways">
              <a class="button primary resume" href={`${first.files.slug}/`} data-text={text("front.resume")}>
                {text("front.start")}
              </a>
              <a class="button" href="#lessons">
                {text("front.contents")}
              </a>
              <a class="button" href={`${PLAYGROUND}/`} title={text("playground.summary")}>
                {text("playground")}
              </a>
            </p>
          </div>
          <Demo run={first.run} slug={first.files.slug} />
        </div>
        <form class="search" id="lessons">
          <input
            type="search"
            dir="auto"
            autocomplete="off"
            enterkeyhint="go"
            aria-label={text("front.search")}
            placeholder={text("front.searchHint")}
          />
        </form>
        <div class="chapters">
          <p class="none-found welcome" role="status" data-text={text("front.noneFound")} />
          {chapters.map((chapter, index) => (
            <section key={chapter} id={chapter}>
              <h2>
                <span>{formatNumber(index + 1, lang)}</span> {text(`chapter.${chapter}`)}
              </h2>
              {lessons.map(
                (each) => each.files.lesson.chapter === chapter && <Card key={each.files.slug} {...each} />,
              )}
            </section>
          ))}
        </div>
      </div>
    </Page>,
  );
}

/** The front page of one language, and the run that it plays: the first lesson's. */
export function catalogueFiles(
  book: readonly LessonFiles[],
  lang: Lang,
  client: Client,
  recordings: Recordings,
): Files {
  const open = (files: LessonFiles) => recordings.open(files, readInput(files.lesson, []), lang);
  return new Map([
    [
      `${lang}/index.html`,
      once(async () => cataloguePage(book, await Promise.all(book.map(open)), lang, client)),
    ],
    [`${lang}/demo.json`, once(async () => JSON.stringify(demoFrames(await open(book[0] as LessonFiles))))],
  ]);
}
