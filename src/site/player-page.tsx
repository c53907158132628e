// What a lesson's page and the playground's have in common.
import type { VNode } from "preact";
import type { Lang } from "../locale/language.ts";
import type { PageData } from "../player/session.ts";
import type { Viewer } from "../run/viewer.ts";
import { type Client, entryPath } from "./client.ts";

export const ROOT = "../../";
/** What the first step is drawn for, before the page can measure itself. */
const ASSUMED = { pictureSize: { width: 560, height: 480 }, treeSize: { width: 520, height: 190 } };

export function firstLook(viewer: Viewer, client: Client): Omit<PageData, "service" | "slug"> {
  return {
    workerUrl: ROOT + client.entries.worker,
    printKitUrl: "print.json",
    hasInduction: viewer.run.lesson?.induction !== undefined,
    summary: viewer.summary(),
    view: viewer.view({ step: 1, camera: { zoom: 1 }, ...ASSUMED }),
  };
}

export function PlayerScripts({ client, entry, lang }: { client: Client; entry: string; lang: Lang }): VNode {
  return (
    <>
      <script type="module" src={ROOT + entryPath(entry)} />
      {[...client.importsOf(entry), entryPath(lang)].map((path) => (
        <link key={path} rel="modulepreload" href={ROOT + path} />
      ))}
    </>
  );
}

export function PlayerData({ data }: { data: PageData }): VNode {
  const json = JSON.stringify(data).replaceAll("<", "\\u003c");
  return <script type="application/json" id="page-data" dangerouslySetInnerHTML={{ __html: json }} />;
}
