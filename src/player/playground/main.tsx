import { hydrate } from "preact";
import { sharedIn } from "../editor/link.ts";
import { attach, pageData } from "../page.ts";
import { Player } from "../player.tsx";
import { moveLongTextsOut } from "../storage/draft-keeper.ts";
import { Heading } from "./heading.tsx";
import { newPlaygroundPage } from "./page.ts";
import { Workbench } from "./workbench.tsx";

const session = newPlaygroundPage(await pageData("all"));
const { playground } = session;
hydrate(
  <Player {...session} heading={<Heading {...session} />} editor={<Workbench {...session} />} />,
  attach(session),
);

/** Returns whether the address held a program. */
async function openAddress(): Promise<boolean> {
  const shared = sharedIn(location.hash);
  // Behind a link that cannot be read, the reader finds their own work.
  if (typeof shared === "string") await playground.resume();
  if (shared) playground.openLink(shared);
  return shared !== undefined;
}

addEventListener("hashchange", openAddress);
document.querySelector<HTMLAnchorElement>("a.language")?.addEventListener("click", ({ currentTarget }) => {
  // A draft is found again in storage; anything else has to be carried over.
  if (!playground.isChanged) (currentTarget as HTMLAnchorElement).hash = new URL(playground.link()).hash;
});
addEventListener("storage", () => playground.listDrafts());
if (!(await openAddress()) && !(await playground.resume())) playground.run();
moveLongTextsOut();
