import { LANGS } from "../locale/language.ts";
import { messageText } from "../locale/messages.ts";
import type { Client } from "./client.ts";
import { Page, toHtml } from "./layout.tsx";

/** The front door, which leads to the Persian catalogue, or the page for an address that leads nowhere. */
export function signpostPage(client: Client, root: string, kind: "front" | "missing"): string {
  const key = kind === "front" ? "tagline" : "notFound";
  const head = kind === "front" && <meta http-equiv="refresh" content={`0; url=${root}fa/`} />;
  const title = messageText("fa", key);
  return toHtml(
    <Page client={client} lang="fa" root={root} path="" title={title} description={title} head={head}>
      <div class="catalogue">
        <h1>{title}</h1>
        {LANGS.map((lang) => (
          <p key={lang} lang={lang} class="welcome">
            <bdi>
              {lang === "en" && `${messageText(lang, key)} `}
              <a href={`${root}${lang}/`}>{messageText(lang, "lessons")}</a>
            </bdi>
          </p>
        ))}
      </div>
    </Page>,
  );
}
