import type { VNode } from "preact";
import { chapterOf } from "../book/book.ts";
import { exampleOf, type LessonFiles, textIn } from "../book/lesson-files.ts";
import type { Chapter } from "../lesson/define.ts";
import { directionOf, formatNumber, LOCALES, type Locale } from "../locale/locale.ts";
import { type MessageKey, messageText } from "../locale/messages.ts";
import { foldForSearch, type SearchEntry } from "../locale/search.ts";
import { Icon } from "../player/core/icon.tsx";
import type { LessonRun } from "../run/lesson-run.ts";
import { toSvg } from "../scene/svg.ts";
import { type Files, once } from "../system/files.ts";
import { entryPath } from "../system/package.ts";
import type { Site } from "./client.ts";
import { Demo, demoFrames } from "./demo.tsx";
import { OFFLINE, Page, toHtml } from "./layout.tsx";
import { lessonHref } from "./lesson-page.tsx";
import { PLAYGROUND } from "./playground-page.tsx";

/** How far through its events a lesson's thumbnail is taken. */
const THUMBNAIL_AT = 0.6;

function Card({ files, run, lang }: { files: LessonFiles; run: LessonRun; lang: Locale }): VNode {
  const step = run.eventSteps[Math.floor(run.eventSteps.length * THUMBNAIL_AT)] ?? run.trace.stepCount;
  const { title, summary } = run.words;
  const { names, about } = entryFor(files);
  return (
    <a
      class="lesson-card"
      href={lessonHref(files, lang, "")}
      lang={run.lang}
      dir={directionOf(run.lang)}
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

const demoPath = ({ version }: Site, lang: Locale) => `data/${version}/demo-${lang}.json`;

function cataloguePage(site: Site, runs: readonly LessonRun[], lang: Locale): string {
  const { book } = site;
  const text = (key: MessageKey) => messageText(lang, key, { count: runs.length });
  const lessons = book.lessons.map((files, index) => ({
    files,
    lang,
    run: runs[index] as LessonRun,
    chapter: chapterOf(files, lang),
  }));
  const chapters = new Map(lessons.map(({ chapter }) => [chapter.id, chapter.title]));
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
    needs: [entryPath("front"), demoPath(site, lang)],
    head: <script type="module" src={`../${entryPath("front")}`} />,
  };
  return toHtml(
    <Page {...page}>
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
          {[...chapters].map(([chapter, name], index) => (
            <section key={chapter} id={chapter}>
              <h2>
                <span>{formatNumber(index + 1, lang)}</span> {name}
              </h2>
              {lessons.map((each) => each.chapter.id === chapter && <Card key={each.files.slug} {...each} />)}
            </section>
          ))}
        </div>
      </div>
    </Page>,
  );
}

/** The front page of one language, and the run that it plays: that of its first lesson. */
export function catalogueFiles(site: Site, lang: Locale): Files {
  const { lessons } = site.book;
  const open = (files: LessonFiles) => site.recordings.open(files, exampleOf(files), lang);
  return new Map([
    [`${lang}/index.html`, once(async () => cataloguePage(site, await Promise.all(lessons.map(open)), lang))],
    [
      demoPath(site, lang),
      once(async () =>
        JSON.stringify(demoFrames(await open(lessons.find(({ text }) => text[lang]) as LessonFiles))),
      ),
    ],
  ]);
}

const OTHER_NAMES: Partial<Record<Chapter, readonly string[]>> = {
  divide: ["تقسیم و غلبه"],
  backtracking: ["عقب‌گرد", "بک‌ترک"],
  greedy: ["گریدی"],
  dynamic: ["برنامه‌ریزی پویا", "دی‌پی", "DP"],
  structures: ["ساختمان داده", "داده‌ساختار"],
};

const folded = (texts: readonly string[]) => [...new Set(texts.map(foldForSearch))];

/** What finds a lesson, in either language. */
export function entryFor(files: LessonFiles): SearchEntry {
  const names = LOCALES.flatMap((lang) => {
    const { title, keywords } = textIn(files, lang).words;
    return [title, ...keywords, chapterOf(files, lang).title];
  });
  return {
    names: folded([files.slug, ...names, ...(OTHER_NAMES[chapterOf(files, "fa").id as Chapter] ?? [])]),
    about: folded(LOCALES.map((lang) => textIn(files, lang).words.summary)),
  };
}
