import { loadMessages, type Needs } from "../locale/messages.ts";
import { COPIED_MS, copyText } from "./core/copy-button.tsx";
import { embedCode } from "./core/embed.tsx";
import { listenForKeys } from "./core/keys.ts";
import type { PageData, Session } from "./session.ts";

/** Shows the notice that the page was built with, until the reader asks to try again. */
async function offerRetry(): Promise<false> {
  const { content } = document.getElementById("wordless") as HTMLTemplateElement;
  const notice = content.firstElementChild?.cloneNode(true) as Element;
  document.getElementById("player")?.before(notice);
  await new Promise((pressed) => notice.querySelector("button")?.addEventListener("click", pressed));
  notice.remove();
  return false;
}

export async function pageData(needs: Needs = "lesson"): Promise<PageData> {
  const data: PageData = JSON.parse(document.getElementById("page-data")?.textContent ?? "");
  while (!(await loadMessages(data.service.lang, needs).then(() => true, offerRetry)));
  return data;
}

/** Connects the parts of the page that are outside the player. Returns the element that the player is in. */
export function attach(session: Session): HTMLElement {
  const { modes, stepper, loader, host, text, phrase } = session;
  const container = document.getElementById("player") as HTMLElement;
  listenForKeys(session, () => container.querySelector(".player") as Element);
  document.querySelector(".bar .export")?.addEventListener("click", (event) => {
    event.preventDefault();
    if (modes.isEditing.value && !stepper.isReady.value)
      loader.show({ stage: "failed", failure: phrase("export.runFirst") });
    else modes.export(true);
  });
  const embed = document.querySelector(".bar .embed");
  embed?.addEventListener("click", async () => {
    await copyText(embedCode(host));
    embed.textContent = text("copied");
    setTimeout(() => embed.replaceChildren(text("embed")), COPIED_MS);
  });
  return container;
}
