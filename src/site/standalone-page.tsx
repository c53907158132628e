import { readFile } from "node:fs/promises";
import { highlight } from "../languages/highlight.ts";
import { directionOf } from "../locale/locale.ts";
import { messageText } from "../locale/messages.ts";
import { newSession } from "../player/session.ts";
import { type StandaloneData, StandalonePlayer } from "../player/standalone/standalone-player.tsx";
import type { Run } from "../run/run.ts";
import { packageRoot } from "../system/package.ts";
import { Viewer } from "../worker/viewer.ts";
import { Basics, ThemeButton, toHtml } from "./layout.tsx";
import { firstLook, PlayerData } from "./player-page.tsx";

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' data:; style-src 'unsafe-inline'; font-src data:; img-src data:";

/** One HTML file that holds a run, the player, its styles and its fonts. `saved` is the run as a `.gaam` file. */
export async function standalonePage(
  run: Run,
  saved: Uint8Array,
  { step, ...about }: Pick<StandaloneData, "title" | "lesson"> & { step: number | undefined },
): Promise<string> {
  const { lang, trace } = run;
  const [script = "", style = "", notices = ""] = await Promise.all(
    ["player.js", "style.css", "notices.txt"].map((name) =>
      readFile(new URL(`dist/standalone/${name}`, packageRoot), "utf8"),
    ),
  );
  const viewer = new Viewer(run, await highlight(trace.program));
  const data: StandaloneData = {
    ...about,
    ...firstLook(viewer, step ?? run.firstWrongStep),
    service: { lang },
    slug: "run",
    expected: run.expected,
    rules: run.rules,
    run: Buffer.from(saved).toString("base64"),
  };
  const raw = (__html: string) => ({ dangerouslySetInnerHTML: { __html } });
  return toHtml(
    <html lang={lang} dir={directionOf(lang)}>
      <head>
        <Basics title={about.title} />
        <meta http-equiv="Content-Security-Policy" content={POLICY} />
        <style {...raw(style)} />
      </head>
      <body>
        <header class="bar">
          <span class="brand">{messageText(lang, "book")}</span>
          <div class="bar-end">
            <ThemeButton lang={lang} />
          </div>
        </header>
        <main id="player">
          <StandalonePlayer {...newSession(data)} />
        </main>
        <footer class="colophon">
          <details>
            <summary>{messageText(lang, "notices")}</summary>
            <pre dir="ltr">{notices}</pre>
          </details>
        </footer>
        <PlayerData data={data} />
        <script type="module" {...raw(script)} />
      </body>
    </html>,
  );
}
