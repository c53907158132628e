import { articleHtml } from "../article/html.ts";
import { STATEMENT_IMAGES, type Statement } from "../article/statement.ts";
import { type LessonFiles, textIn } from "../book/lesson-files.ts";
import type { ProblemFiles } from "../book/problem-files.ts";
import { markdownOf } from "../book/statements.ts";
import type { Locale } from "../locale/locale.ts";
import { messageText } from "../locale/messages.ts";
import { newSolvePage, SolvePlayer } from "../player/solve/page.tsx";
import type { SolveData } from "../player/solve/solving.ts";
import { entryPath, scriptsOf } from "../system/package.ts";
import type { ProgramSetup } from "../worker/program-service.ts";
import { SOLVE_PAGE } from "./addresses.ts";
import type { Site } from "./client.ts";
import { Page, toHtml } from "./layout.tsx";
import { firstLook, PlayerData, PlayerScripts, ROOT, serviceUrls } from "./player-page.tsx";
import { PLAYGROUND, starterViewer } from "./playground-page.tsx";

/** A lesson's problem. All of it is in this page, which a reader gets only by opening it. */
export async function solvePage(
  site: Site,
  lesson: LessonFiles,
  { problem, starters, images }: ProblemFiles,
  statements: Partial<Record<Locale, Statement>>,
  lang: Locale,
): Promise<string> {
  const { markdown: _, ...statement } = statements[lang] ?? (Object.values(statements)[0] as Statement);
  const lessonTitle = textIn(lesson, lang).words.title;
  const title = messageText(lang, "solve.title", { title: lessonTitle });
  const models = Object.entries(problem.solutions).map(([language, value]) => [
    language,
    articleHtml(
      { type: "root", children: [{ type: "code", lang: language, value }] },
      lang,
      () => undefined as never,
    ),
  ]);
  const service: ProgramSetup = { lang, engines: await site.client.engines(ROOT), starters: [] };
  const data: SolveData = {
    service,
    ...serviceUrls(site, lang, PLAYGROUND),
    slug: lesson.slug,
    // It is never shown, but a player starts with some run.
    ...firstLook(await starterViewer(site, lang)),
    ...{ title, problem, starters, statement },
    models: Object.fromEntries(models),
    markdown: markdownOf(statements),
    imageUrls: Object.fromEntries(
      [...images.keys()].map((name) => [name, STATEMENT_IMAGES + encodeURIComponent(name)]),
    ),
  };
  const page = {
    site,
    lang,
    title,
    description: title,
    root: ROOT,
    path: `${lesson.slug}/${SOLVE_PAGE}`,
    langs: Object.values(lesson.text).map((text) => text.lang),
    needs: scriptsOf(
      "solve",
      lang,
      "bench",
      `${lang}-more`,
      "worker",
      "worker/program-service.ts",
      "worker/problem-service.ts",
    ),
    navigation: (
      <nav aria-label={messageText(lang, "lessons")}>
        <a class="topic" href="./">
          {messageText(lang, "solve.toLesson")}
        </a>
      </nav>
    ),
    head: (
      <>
        <PlayerScripts entry="solve" lang={lang} />
        <link rel="stylesheet" href={ROOT + entryPath("bench")} />
      </>
    ),
  };
  return toHtml(
    <Page {...page}>
      <div id="player">
        <SolvePlayer {...newSolvePage(data)} />
      </div>
      <PlayerData data={data} />
    </Page>,
  );
}
