import type { ComponentChildren, VNode } from "preact";
import { render } from "preact-render-to-string";
import { directionOf, LANGS, type Lang, otherThan } from "../locale/language.ts";
import { messageText } from "../locale/messages.ts";
import { Icon } from "../player/icon.tsx";
import { PALETTE } from "../scene/palette.ts";
import type { Client } from "./client.ts";

/** Runs before the first paint, so that a chosen theme never flashes. Storage may be denied. */
const THEME_SCRIPT = `{
const root = document.documentElement.dataset;
try { root.theme = localStorage.getItem("gaam.theme") ?? "" } catch {}
addEventListener("click", (event) => {
  if (!event.target.closest?.(".theme")) return;
  const dark = root.theme ? root.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.theme = dark ? "light" : "dark";
  try { localStorage.setItem("gaam.theme", root.theme) } catch {}
});
}`;

const COLOURS = Object.entries(PALETTE)
  .map(([name, [light, dark]]) => `--${name}:var(--light,${light}) var(--dark,${dark})`)
  .join(";");

const LOGO = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="M2 22v-7h7V8h7V2h6v20z" fill="#e8590c"/></svg>`;

interface PageProps {
  readonly client: Client;
  readonly lang: Lang;
  /** Leads from the page to the top of the site. */
  readonly root: string;
  /** The page's path under its language's folder. */
  readonly path: string;
  readonly title: string;
  readonly description: string;
  readonly head?: ComponentChildren;
  /** Goes in the bar at the top, after the book's name. */
  readonly navigation?: ComponentChildren;
  /** Goes at the other end of the bar. */
  readonly actions?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Page({
  client,
  lang,
  root,
  path,
  title,
  description,
  head,
  navigation,
  actions,
  children,
}: PageProps): VNode {
  const other = otherThan(lang);
  return (
    <html lang={lang} dir={directionOf(lang)}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <meta name="description" content={description} />
        {LANGS.map((each) => (
          <link key={each} rel="alternate" hreflang={each} href={`${root}${each}/${path}`} />
        ))}
        <link rel="icon" href={`data:image/svg+xml,${encodeURIComponent(LOGO)}`} />
        <link rel="stylesheet" href={root + client.entries.style} />
        <style>{`:root{${COLOURS}}`}</style>
        <script dangerouslySetInnerHTML={{ __html: THEME_SCRIPT }} />
        {head}
      </head>
      <body>
        <header class="bar">
          <a class="skip" href="#content">
            {messageText(lang, "skipToContent")}
          </a>
          <a class="brand" href={`${root}${lang}/`}>
            {messageText(lang, "book")}
          </a>
          {navigation}
          <div class="bar-end">
            {actions}
            <button
              type="button"
              class="button square theme"
              aria-label={messageText(lang, "theme")}
              title={messageText(lang, "theme")}
            >
              <Icon name="theme" />
            </button>
            <a class="button language" href={`${root}${other}/${path}`} hreflang={other} lang={other}>
              {messageText(other, "languageName")}
            </a>
          </div>
        </header>
        <main id="content" tabIndex={-1}>
          {children}
        </main>
        <footer class="colophon">
          {messageText(lang, "tagline")} · <a href={`${root}notices.txt`}>{messageText(lang, "notices")}</a>
        </footer>
      </body>
    </html>
  );
}

export const toHtml = (page: VNode): string => `<!doctype html>${render(page)}`;
