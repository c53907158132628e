import type { VNode } from "preact";
import type { Book } from "../book/book.ts";
import { type LessonFiles, textIn } from "../book/lesson-files.ts";
import { formatNumber, type Locale } from "../locale/locale.ts";
import { messageText } from "../locale/messages.ts";
import { Icon } from "../player/core/icon.tsx";
import { lessonHref } from "./addresses.ts";

function Stop({ files, lang }: { files: LessonFiles; lang: Locale }): VNode {
  return (
    <a href={lessonHref(files, lang, "")} data-slug={files.slug}>
      <bdi>{textIn(files, lang).words.title}</bdi>
      <span class="done" hidden>
        <Icon name="holds" />
        <span class="unseen">{messageText(lang, "route.done")}</span>
      </span>
      <span class="solved" hidden>
        <Icon name="holds" /> {messageText(lang, "front.solved")}
      </span>
    </a>
  );
}

/** The ways through a book. The front page's script adds the reader's progress. */
export function Routes({ book, lang }: { book: Book; lang: Locale }): VNode {
  const filesOf = (slug: string) => book.lessons.find((files) => files.slug === slug) as LessonFiles;
  return (
    <div class="routes">
      {book.routes.map(({ title, summary, stages }, at) => {
        const lessons = stages.flatMap((stage) => stage.lessons).map(filesOf);
        return (
          <section key={at} class="card route">
            <h2>{title[lang]}</h2>
            <p>{summary[lang]}</p>
            <p class="so-far">
              <progress max={lessons.length} value={0} aria-label={title[lang]} />
              <span>
                <span class="count">{formatNumber(0, lang)}</span>{" "}
                {messageText(lang, "route.of", { count: lessons.length })}
              </span>
            </p>
            {lessons[0] && (
              <a
                class="button onward"
                href={lessonHref(lessons[0], lang, "")}
                data-text={messageText(lang, "route.next")}
              >
                {messageText(lang, "route.start")} {textIn(lessons[0], lang).words.title}
              </a>
            )}
            <details>
              <summary>{messageText(lang, "route.whole")}</summary>
              <ol class="stages">
                {stages.map((stage, index) => (
                  <li key={index}>
                    <h3>{stage.title[lang]}</h3>
                    {stage.lessons.map((slug) => (
                      <Stop key={slug} files={filesOf(slug)} lang={lang} />
                    ))}
                  </li>
                ))}
              </ol>
            </details>
          </section>
        );
      })}
    </div>
  );
}
