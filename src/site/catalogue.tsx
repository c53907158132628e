import type { VNode } from "preact";
import { chapterOf } from "../book/book.ts";
import { exampleOf, type LessonFiles, textIn } from "../book/lesson-files.ts";
import { CODE_NOT_DOWNLOADED } from "../engine/downloads/download.ts";
import { directionOf, formatNumber, type Locale } from "../locale/locale.ts";
import { type MessageKey, messageText } from "../locale/messages.ts";
import { Icon } from "../player/core/icon.tsx";
import type { ContentsData } from "../player/front/contents.ts";
import type { LessonRun } from "../run/lesson-run.ts";
import type { Scene } from "../scene/scene.ts";
import { imageOf, toFigureFile } from "../scene/standalone.ts";
import { type Files, once } from "../system/files.ts";
import { entryPath, scriptsOf } from "../system/package.ts";
import { contentsPath, figurePath, lessonHref } from "./addresses.ts";
import type { Site } from "./client.ts";
import { Demo, demoFrames } from "./demo.tsx";
import { OFFLINE, Page, toHtml } from "./layout.tsx";
import { PLAYGROUND } from "./playground-page.tsx";
import { Routes } from "./routes.tsx";
import { searchEntries } from "./search-entries.ts";

/** How far through its events a lesson's thumbnail is taken. */
const THUMBNAIL_AT = 0.6;

const thumbnailOf = (run: LessonRun): Scene =>
  run.picture(run.eventSteps[Math.floor(run.eventSteps.length * THUMBNAIL_AT)] ?? run.trace.stepCount);

function Card({
  site,
  files,
  run,
  lang,
}: {
  site: Site;
  files: LessonFiles;
  run: LessonRun;
  lang: Locale;
}): VNode {
  const { title, summary } = run.words;
  return (
    <a
      class="lesson-card"
      href={lessonHref(files, lang, "")}
      lang={run.lang}
      dir={directionOf(run.lang)}
      data-slug={files.slug}
    >
      <div class="thumbnail" aria-hidden="true">
        <img
          {...imageOf(thumbnailOf(run))}
          src={`../${encodeURI(figurePath(site, lang, files.slug, "thumbnail"))}`}
          alt=""
        />
      </div>
      <h3>{title}</h3>
      <p>{summary}</p>
      <div class="marks">
        {(["watched", "predicted", "repaired", "tried", "solved"] as const).map((mark) => (
          <span key={mark} class={mark} hidden>
            <Icon name={mark === "tried" ? "edit" : "holds"} /> {messageText(run.lang, `front.${mark}`)}{" "}
            {mark === "predicted" && <bdi dir="ltr" />}
          </span>
        ))}
      </div>
    </a>
  );
}

const demoPath = ({ version }: Site, lang: Locale) => `data/${version}/demo-${lang}.json`;

function cataloguePage(site: Site, runs: readonly LessonRun[], lang: Locale): string {
  const { book } = site;
  const text = (key: MessageKey) => messageText(lang, key, { count: runs.length });
  const lessons = book.lessons.map((files, index) => ({
    site,
    files,
    lang,
    run: runs[index] as LessonRun,
    chapter: chapterOf(book, files),
  }));
  const chapters = new Map(lessons.map(({ chapter }) => [chapter.id, chapter.title[lang]]));
  const first = lessons.find(({ files }) => files.text[lang]) as (typeof lessons)[number];
  const start = lessonHref(first.files, lang, "");
  const [title, description] = [book.title[lang] ?? text("tagline"), book.summary[lang] ?? text("welcome")];
  const page = {
    site,
    lang,
    title,
    description,
    root: "../",
    path: "",
    needs: [...scriptsOf("front"), demoPath(site, lang)],
    head: <script type="module" src={`../${entryPath("front")}`} />,
  };
  return toHtml(
    <Page {...page} sheet="cover">
      <div class="catalogue">
        <div class="hero">
          <div>
            <h1>{title}</h1>
            <p class="welcome">{description}</p>
            {!book.title[lang] && <p class="welcome more">{text("front.more")}</p>}
            <p class="ways">
              <a class="button primary resume" href={start} data-text={text("front.resume")}>
                {text("front.start")}
              </a>
              <a class="button" href="#lessons">
                {text("front.contents")}
              </a>
              <a class="button" href={`${PLAYGROUND}/`} title={text("playground.summary")}>
                {text("playground")}
              </a>
              {!site.isLive && (
                <a class="button" href={`${OFFLINE}/`}>
                  {text("offline")}
                </a>
              )}
            </p>
          </div>
          <Demo run={first.run} href={start} framesUrl={`../${demoPath(site, lang)}`} />
        </div>
        <form class="search" id="lessons" data-contents={`../${contentsPath(site, lang)}`}>
          <input
            type="search"
            dir="auto"
            autocomplete="off"
            enterkeyhint="go"
            aria-label={text("contents.search")}
            placeholder={text("front.searchHint")}
          />
        </form>
        <div class="chapters">
          <p
            class="none-found welcome"
            role="status"
            data-none={text("contents.none")}
            data-failed={text(CODE_NOT_DOWNLOADED)}
          />
          <div class="results" />
          <div class="browsing">
            <Routes book={book} lang={lang} />
            {chapters.size > 3 && (
              <nav class="chapter-links" aria-label={text("contents")}>
                {[...chapters].map(([chapter, name]) => (
                  <a key={chapter} href={`#${chapter}`}>
                    {name}
                  </a>
                ))}
              </nav>
            )}
            {[...chapters].map(([chapter, name], index) => (
              <section key={chapter} id={chapter}>
                <h2>
                  <span>{formatNumber(index + 1, lang)}</span> {name}
                </h2>
                {lessons.map(
                  (each) => each.chapter.id === chapter && <Card key={each.files.slug} {...each} />,
                )}
              </section>
            ))}
          </div>
        </div>
        <section class="work">
          <h2>{text("work")}</h2>
          <p>{text("work.about")}</p>
          <div class="ways">
            <button type="button" class="button">
              {text("work.save")}
            </button>
            <label class="button file">
              {text("work.load")}
              <input type="file" class="unseen" accept=".json,application/json" />
            </label>
          </div>
          <p role="status" data-failed={text(CODE_NOT_DOWNLOADED)} />
        </section>
      </div>
    </Page>,
  );
}

function contentsOf({ book }: Site, lang: Locale): ContentsData {
  const chapters = book.chapters.map(({ title, lessons }) => ({
    title: title[lang] ?? "",
    lessons: lessons.map((files) => ({
      slug: files.slug,
      title: textIn(files, lang).words.title,
      href: lessonHref(files, lang, ""),
    })),
  }));
  return { chapters, entries: searchEntries(book) };
}

/** The front page of one language, its pictures and its search, and the run that it plays: that of its first lesson. */
export function catalogueFiles(site: Site, lang: Locale): Files {
  const { lessons } = site.book;
  const open = (files: LessonFiles) => site.recordings.open(files, exampleOf(files), lang);
  const thumbnails = lessons.map((files): [string, () => Promise<string>] => [
    figurePath(site, lang, files.slug, "thumbnail"),
    once(async () => toFigureFile(thumbnailOf(await open(files)), "")),
  ]);
  return new Map([
    ...thumbnails,
    [contentsPath(site, lang), once(async () => JSON.stringify(contentsOf(site, lang)))],
    [`${lang}/index.html`, once(async () => cataloguePage(site, await Promise.all(lessons.map(open)), lang))],
    [
      demoPath(site, lang),
      once(async () =>
        JSON.stringify(demoFrames(await open(lessons.find(({ text }) => text[lang]) as LessonFiles))),
      ),
    ],
  ]);
}
