import { Pictures } from "../auto-pictures/pictures.ts";
import { highlight } from "../languages/highlight.ts";
import { SHIPPED } from "../languages/shipped.ts";
import { LANGUAGES } from "../languages/table.ts";
import type { Locale } from "../locale/locale.ts";
import { messageText } from "../locale/messages.ts";
import { Player } from "../player/player.tsx";
import { Heading } from "../player/playground/heading.tsx";
import { newPlaygroundPage } from "../player/playground/page.ts";
import type { PageData } from "../player/session.ts";
import { Run } from "../run/run.ts";
import type { Files } from "../system/files.ts";
import { entryPath, scriptsOf } from "../system/package.ts";
import type { Program } from "../trace/format.ts";
import type { ProgramSetup } from "../worker/program-service.ts";
import { Viewer } from "../worker/viewer.ts";
import type { Site } from "./client.ts";
import { Page, toHtml } from "./layout.tsx";
import {
  firstLook,
  kitPath,
  PlayerActions,
  PlayerData,
  PlayerScripts,
  ROOT,
  serviceUrls,
} from "./player-page.tsx";

export const PLAYGROUND = "playground";

/** The first is on show when the page opens. */
const STARTERS = LANGUAGES.flatMap((language) =>
  Object.entries(SHIPPED[language].starters).map(([name, parts]) => ({
    name,
    program: { language, ...parts },
  })),
);
const FIRST = STARTERS[0]?.program as Program;

export async function starterViewer({ recordings }: Site, lang: Locale): Promise<Viewer> {
  const run = new Run(await recordings.load(FIRST, PLAYGROUND), lang, { Pictures });
  return new Viewer(run, await highlight(FIRST));
}

export function playgroundFiles(site: Site, lang: Locale): Files {
  const { client, recordings } = site;
  const starters = STARTERS.map(({ name, program }) => ({
    name,
    program,
    url: ROOT + recordings.add(program, name),
  }));
  const html = async () => {
    const service: ProgramSetup = { lang, engines: await client.engines(ROOT), starters };
    const data: PageData = {
      service,
      ...serviceUrls(site, lang, PLAYGROUND),
      // What its saved files are called.
      slug: "program",
      ...firstLook(await starterViewer(site, lang)),
    };
    const parts = newPlaygroundPage(data);
    const [title, description] = [messageText(lang, "playground"), messageText(lang, "playground.summary")];
    const page = {
      site,
      lang,
      title,
      description,
      actions: <PlayerActions lang={lang} />,
      root: ROOT,
      path: `${PLAYGROUND}/`,
      needs: [
        ...scriptsOf(
          "playground",
          lang,
          "bench",
          `${lang}-more`,
          "worker",
          "worker/program-service.ts",
          `languages/${FIRST.language}/parser.ts`,
        ),
        recordings.add(FIRST, PLAYGROUND),
      ],
      head: (
        <>
          <PlayerScripts entry="playground" lang={lang} />
          <link rel="stylesheet" href={ROOT + entryPath("bench")} />
        </>
      ),
    };
    return toHtml(
      <Page {...page}>
        <div id="player">
          <Player {...parts} heading={<Heading {...parts} />} editor={null} />
        </div>
        <noscript>{messageText(lang, "playground.needsScript")}</noscript>
        <PlayerData data={data} />
      </Page>,
    );
  };
  return new Map([
    [`${lang}/${PLAYGROUND}/index.html`, html],
    [
      kitPath(site, lang, PLAYGROUND),
      async () => JSON.stringify({ slug: PLAYGROUND, engine: await client.typst.manifest(ROOT) }),
    ],
  ]);
}
