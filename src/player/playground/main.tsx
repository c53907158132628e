import { hydrate } from "preact";
import { Session } from "../core/session.ts";
import { attach, pageData } from "../page.ts";
import { Player } from "../player.tsx";
import { moveLongTextsOut } from "../storage/draft-keeper.ts";
import { Heading } from "./heading.tsx";
import { sharedIn } from "./link.ts";
import { Playground } from "./playground.ts";
import { Workbench } from "./workbench.tsx";

const session = new Session(await pageData(), Playground);
const { inputs: bench } = session;
hydrate(
  <Player
    session={session}
    heading={<Heading session={session} />}
    editor={<Workbench session={session} />}
  />,
  attach(session),
);

/** Returns whether the address held a program. */
async function openAddress(): Promise<boolean> {
  const shared = sharedIn(location.hash);
  // Behind a link that cannot be read, the reader finds their own work.
  if (typeof shared === "string") await bench.resume();
  if (shared) bench.openLink(shared);
  return shared !== undefined;
}

addEventListener("hashchange", openAddress);
document.querySelector<HTMLAnchorElement>("a.language")?.addEventListener("click", ({ currentTarget }) => {
  // A draft is found again in storage; anything else has to be carried over.
  if (!bench.isChanged) (currentTarget as HTMLAnchorElement).hash = new URL(bench.link()).hash;
});
addEventListener("storage", () => bench.listDrafts());
if (!(await openAddress()) && !(await bench.resume())) bench.run();
moveLongTextsOut();
