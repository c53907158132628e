// What the pages that hold a player have in common.

import type { VNode } from "preact";
import type { Locale } from "../locale/locale.ts";
import { messageText } from "../locale/messages.ts";
import { type Change, changeBetween } from "../player/core/head-start.ts";
import type { PageData } from "../player/session.ts";
import { entryPath, scriptsOf } from "../system/package.ts";
import type { Viewer } from "../worker/viewer.ts";
import type { Site } from "./client.ts";
import { inlineJson } from "./layout.tsx";

export const ROOT = "../../";
/** What the first step is drawn for, before the page can measure itself. */
const ASSUMED = {
  pictureSize: { width: 560, height: 480 },
  panels: { tree: { size: { width: 520, height: 190 } } },
};

/** A reader takes about this many before the worker has arrived on a slow connection. */
const HEAD_START = { steps: 8, characters: 16_000 };

const viewAt = (viewer: Viewer, step: number) => viewer.view({ step, camera: { zoom: 1 }, ...ASSUMED });

export function headStartOf(viewer: Viewer): Change[] {
  const views = Array.from({ length: Math.min(viewer.run.steps, 1 + HEAD_START.steps) }, (_, at) =>
    viewAt(viewer, at + 1),
  );
  const changes = views.slice(1).map((view, at) => changeBetween(views[at], view));
  while (changes.length > 1 && JSON.stringify(changes).length > HEAD_START.characters) changes.pop();
  return changes;
}

export function firstLook(
  viewer: Viewer,
  step = 1,
): Pick<PageData, "hasInduction" | "hasQuestions" | "summary" | "view"> {
  const { induction, events = {} } = viewer.run.lesson ?? {};
  return {
    hasInduction: induction !== undefined,
    hasQuestions: Object.values(events).some(({ ask }) => ask),
    summary: viewer.summary(),
    view: viewAt(viewer, step),
  };
}

/** What printing a page's runs needs. It is named for the version, so that a page never gets another's. */
export const kitPath = ({ version }: Site, lang: Locale, slug: string): string =>
  `data/${version}/${lang}/${slug}.json`;

export const serviceUrls = (site: Site, lang: Locale, slug: string): Pick<PageData, "slug" | "urls"> => ({
  slug,
  urls: { worker: ROOT + entryPath("worker"), printKit: ROOT + kitPath(site, lang, slug) },
});

export function PlayerScripts({ entry, lang }: { entry: string; lang: Locale }): VNode {
  const [script, ...imported] = scriptsOf(entry, lang);
  return (
    <>
      <script type="module" src={ROOT + script} />
      {imported.map((path) => (
        <link key={path} rel="modulepreload" href={ROOT + path} />
      ))}
    </>
  );
}

/** With no script to open the dialog, printing leads to `handout`. */
export function PlayerActions({ lang, handout }: { lang: Locale; handout?: string }): VNode {
  const Printing = handout ? "a" : "button";
  return (
    <>
      <button type="button" class="button embed" title={messageText(lang, "embed.copy")} aria-live="polite">
        {messageText(lang, "embed")}
      </button>
      <Printing class="button export" href={handout}>
        {messageText(lang, "export")}
      </Printing>
    </>
  );
}

export function PlayerData({ data }: { data: PageData }): VNode {
  return (
    <script type="application/json" id="page-data" dangerouslySetInnerHTML={{ __html: inlineJson(data) }} />
  );
}
