import type { VNode } from "preact";
import { CHAPTERS } from "../lesson/define.ts";
import { readInput } from "../lesson/input.ts";
import { LANGS, type Lang } from "../locale/language.ts";
import { messageText } from "../locale/messages.ts";
import { toSvg } from "../scene/svg.ts";
import type { LessonFiles } from "./book.ts";
import type { Client } from "./client.ts";
import { Page, toHtml } from "./layout.tsx";
import { PLAYGROUND } from "./playground-page.tsx";
import type { Recordings } from "./recordings.ts";

/** How far through its events a lesson's thumbnail is taken. */
const THUMBNAIL_AT = 0.6;

async function card(files: LessonFiles, lang: Lang, recordings: Recordings): Promise<VNode> {
  const run = await recordings.open(files, readInput(files.lesson, []), lang);
  const step = run.eventSteps[Math.floor(run.eventSteps.length * THUMBNAIL_AT)] ?? run.trace.stepCount;
  const { title, summary } = run.words;
  return (
    <a class="lesson-card" href={`${files.slug}/`}>
      <div
        class="thumbnail"
        aria-hidden="true"
        dangerouslySetInnerHTML={{ __html: toSvg(run.picture(step), title) }}
      />
      <h3>{title}</h3>
      <p>{summary}</p>
    </a>
  );
}

export async function cataloguePage(
  book: readonly LessonFiles[],
  lang: Lang,
  client: Client,
  recordings: Recordings,
): Promise<string> {
  const cards = await Promise.all(book.map((files) => card(files, lang, recordings)));
  const chapters = CHAPTERS.map((chapter) => ({
    chapter,
    cards: cards.filter((_, index) => book[index]?.lesson.chapter === chapter),
  })).filter(({ cards }) => cards.length > 0);
  const [name, tagline, welcome] = [
    messageText(lang, "book"),
    messageText(lang, "tagline"),
    messageText(lang, "welcome"),
  ];
  return toHtml(
    <Page client={client} lang={lang} root="../" path="" title={`${name}: ${tagline}`} description={welcome}>
      <div class="catalogue">
        <h1>{tagline}</h1>
        <p class="welcome">{welcome}</p>
        <p class="welcome">
          <a class="button primary" href={`${PLAYGROUND}/`}>
            {messageText(lang, "playground")}
          </a>{" "}
          {messageText(lang, "playground.summary")}
        </p>
        <div class="chapters">
          {chapters.map(({ chapter, cards }) => (
            <section key={chapter} id={chapter}>
              <h2>{messageText(lang, `chapter.${chapter}`)}</h2>
              {cards}
            </section>
          ))}
        </div>
      </div>
    </Page>,
  );
}

/** The front door, which leads to the Persian catalogue, or the page for an address that leads nowhere. */
export function signpostPage(client: Client, root: string, kind: "front" | "missing"): string {
  const key = kind === "front" ? "tagline" : "notFound";
  const head = kind === "front" && <meta http-equiv="refresh" content={`0; url=${root}fa/`} />;
  const title = messageText("fa", key);
  return toHtml(
    <Page client={client} lang="fa" root={root} path="" title={title} description={title} head={head}>
      <div class="catalogue">
        <h1>{title}</h1>
        {LANGS.map((lang) => (
          <p key={lang} lang={lang} class="welcome">
            <bdi>
              {lang === "en" && `${messageText(lang, key)} `}
              <a href={`${root}${lang}/`}>{messageText(lang, "lessons")}</a>
            </bdi>
          </p>
        ))}
      </div>
    </Page>,
  );
}
