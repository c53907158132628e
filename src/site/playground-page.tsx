import knapsack from "../languages/cpp/starters/knapsack.cpp?raw";
import tree from "../languages/cpp/starters/tree.cpp?raw";
import { highlight } from "../languages/highlight.ts";
import insertion from "../languages/python/starters/insertion.py?raw";
import search from "../languages/python/starters/search.py?raw";
import type { Locale } from "../locale/locale.ts";
import { messageText } from "../locale/messages.ts";
import { type PageData, Session } from "../player/core/session.ts";
import { Player } from "../player/player.tsx";
import { Heading } from "../player/playground/heading.tsx";
import { Playground } from "../player/playground/playground.ts";
import { Run } from "../run/run.ts";
import type { Files } from "../system/files.ts";
import type { Program } from "../trace/format.ts";
import type { ProgramSetup } from "../worker/program-service.ts";
import { Viewer } from "../worker/viewer.ts";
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
import type { Site } from "./site.ts";

export const PLAYGROUND = "playground";

/** The first is on show when the page opens. */
const STARTERS = {
  insertion: { language: "python", source: insertion, stdin: "5 2 9 4 7 1 8 3\n" },
  search: { language: "python", source: search, stdin: "7 8\n0 1\n0 2\n1 3\n2 3\n2 4\n3 5\n4 5\n5 6\n" },
  knapsack: { language: "cpp", source: knapsack, stdin: "4 7\n1 1\n3 4\n4 5\n5 7\n" },
  tree: { language: "cpp", source: tree, stdin: "50 30 70 20 40 60 80 35 65\n" },
} as const satisfies Record<string, Program>;

export function playgroundFiles(site: Site, lang: Locale): Files {
  const { client, recordings } = site;
  const starters = Object.entries(STARTERS).map(([name, program]) => ({
    name,
    program,
    url: ROOT + recordings.add(program, name),
  }));
  const html = async () => {
    const run = await new Run(await recordings.load(STARTERS.insertion, PLAYGROUND), lang).withPictures();
    const service: ProgramSetup = { lang, engines: await client.engines(ROOT), starters };
    const data: PageData = {
      service,
      ...serviceUrls(site, lang, "playground"),
      // What its saved files are called.
      slug: "program",
      ...firstLook(new Viewer(run, highlight(insertion, "python"))),
    };
    const session = new Session(data, Playground);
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
        ...client.scriptsOf("playground", lang, "worker", "program-service"),
        recordings.add(STARTERS.insertion, PLAYGROUND),
      ],
      head: <PlayerScripts site={site} entry="playground" lang={lang} />,
    };
    return toHtml(
      <Page {...page}>
        <div id="player">
          <Player session={session} heading={<Heading session={session} />} editor={null} />
        </div>
        <noscript>{messageText(lang, "playground.needsScript")}</noscript>
        <PlayerData data={data} />
      </Page>,
    );
  };
  return new Map([
    [`${lang}/${PLAYGROUND}/index.html`, html],
    [
      kitPath(site, lang, "playground"),
      async () => JSON.stringify({ slug: PLAYGROUND, engine: await client.typst.manifest(ROOT) }),
    ],
  ]);
}
