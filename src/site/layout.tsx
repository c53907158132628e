import type { ComponentChildren, VNode } from "preact";
import { render } from "preact-render-to-string";
import { CODE_NOT_DOWNLOADED } from "../engine/downloads/download.ts";
import { directionOf, type Locale, otherThan } from "../locale/locale.ts";
import { messageText } from "../locale/messages.ts";
import { Icon } from "../player/core/icon.tsx";
import { PALETTE } from "../scene/palette.ts";
import { entryPath } from "../system/package.ts";
import type { Site } from "./client.ts";

/** Runs before the first paint, so that neither the wrong theme nor an embedded page's bar flashes. Storage may be denied. */
const THEME_SCRIPT = `{
const root = document.documentElement.dataset;
if (new URLSearchParams(location.search).has("embed")) root.embed = "";
try { root.theme = localStorage.getItem("gaam.theme") ?? "" } catch {}
addEventListener("click", (event) => {
  if (!event.target.closest?.(".theme")) return;
  const dark = root.theme ? root.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.theme = dark ? "light" : "dark";
  try { localStorage.setItem("gaam.theme", root.theme) } catch {}
});
}`;

/**
 * Paragraphs and cards far from the screen start with a guessed height, so a place that the browser restores
 * would be another. They are laid out once, on a return or the first scroll, and keep their heights.
 * A return does without scroll anchoring until then: it would hold on to whatever lay at the old offset while
 * the page was half there, or in a fallback font.
 */
const MEASURING_SCRIPT = `{
const { classList, style } = document.documentElement;
const loaded = new Promise((done) => addEventListener("load", done));
const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
const measure = async () => {
  classList.add("measuring");
  await loaded; await painted(); await document.fonts.ready; await painted();
  classList.remove("measuring");
};
if (performance.getEntriesByType("navigation")[0]?.type === "navigate") addEventListener("scroll", measure, { once: true });
else {
  style.overflowAnchor = "none";
  measure().then(() => style.removeProperty("overflow-anchor"));
}
}`;

const COLOURS = Object.entries(PALETTE)
  .map(([name, [light, dark]]) => `--${name}:var(--light,${light}) var(--dark,${dark})`)
  .join(";");

const LOGO = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="M2 22v-7h7V8h7V2h6v20z" fill="#e8590c"/></svg>`;

/** JSON that cannot end the script that it stands in. */
export const inlineJson = (value: unknown): string => JSON.stringify(value).replaceAll("<", "\\u003c");

export const OFFLINE = "offline";

/**
 * Tells the service worker what this page has loaded, and starts the updater that a later one asks for. The
 * front door leads on too soon to tell of itself. Plain HTTP has no service worker, and another site's frame
 * should leave none.
 */
const keepingScript = (root: string, version: string) => `if (self === top) try {
const { serviceWorker } = navigator;
serviceWorker.onmessage = ({ data }) => new Worker(...data);
addEventListener("load", async () => {
try {
  await serviceWorker.register(${inlineJson(`${root}sw.js`)});
  const { active } = await serviceWorker.ready;
  active.postMessage({ version: "${version}", urls: [location.href, document.referrer, ...performance.getEntriesByType("resource").map(({ name }) => name)] });
} catch {}
});
} catch {}`;

/** For a player whose messages did not arrive, and which so has none of its own to say that with. */
function Wordless({ lang }: { lang: Locale }): VNode {
  return (
    <template id="wordless">
      <div class="notice problem" role="alert">
        <p>{messageText(lang, CODE_NOT_DOWNLOADED)}</p>
        <button type="button" class="button primary">
          {messageText(lang, "retry")}
        </button>
      </div>
    </template>
  );
}

export const bookTitle = ({ book }: Site, lang: Locale): string =>
  book.title[lang] ?? messageText(lang, "book");

/** What the head of every page starts with. */
export function Basics({ title }: { title: string }): VNode {
  return (
    <>
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>{title}</title>
      <link rel="icon" href={`data:image/svg+xml,${encodeURIComponent(LOGO)}`} />
      <style>{`:root{${COLOURS}}`}</style>
      <script dangerouslySetInnerHTML={{ __html: THEME_SCRIPT }} />
    </>
  );
}

export function ThemeButton({ lang }: { lang: Locale }): VNode {
  const label = messageText(lang, "theme");
  return (
    <button type="button" class="button square theme" aria-label={label} title={label}>
      <Icon name="theme" />
    </button>
  );
}

interface PageProps {
  readonly site: Site;
  readonly lang: Locale;
  /** Leads from the page to the top of the site. */
  readonly root: string;
  /** The page's path under its language's folder. */
  readonly path: string;
  /** Those that it is written in, if not all of the book's. */
  readonly langs?: readonly Locale[];
  /** The files that it cannot start without, beside its styles. */
  readonly needs?: readonly string[];
  readonly sheet?: "style" | "cover";
  /** The book's own is added. */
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
  site,
  lang,
  root,
  path,
  langs = site.book.langs,
  needs = [],
  sheet = "style",
  title,
  description,
  head,
  navigation,
  actions,
  children,
}: PageProps): VNode {
  const [other, name, style] = [otherThan(lang), bookTitle(site, lang), entryPath(sheet)];
  const whole = title === name ? title : `${title} · ${name}`;
  const addressIn = (each: Locale) => `${site.url ?? root}${each}/${encodeURI(path)}`;
  return (
    <html lang={lang} dir={directionOf(lang)}>
      <head>
        <Basics title={whole} />
        <meta name="description" content={description} />
        <meta property="og:title" content={whole} />
        <meta property="og:description" content={description} />
        <meta name="gaam" content={[site.version, style, ...needs].map(encodeURI).join(" ")} />
        {site.url && <link rel="canonical" href={addressIn(lang)} />}
        {langs.map((each) => (
          <link key={each} rel="alternate" hreflang={each} href={addressIn(each)} />
        ))}
        <link rel="stylesheet" href={root + style} />
        <script dangerouslySetInnerHTML={{ __html: MEASURING_SCRIPT }} />
        {!site.isLive && (
          <>
            <link rel="manifest" href={`${root}${lang}/app.webmanifest`} />
            <script dangerouslySetInnerHTML={{ __html: keepingScript(root, site.version) }} />
          </>
        )}
        {head}
      </head>
      <body>
        <header class="bar">
          <a class="skip" href="#content">
            {messageText(lang, "skipToContent")}
          </a>
          <a class={site.book.title[lang] ? "brand titled" : "brand"} href={`${root}${lang}/`} dir="auto">
            {name}
          </a>
          {navigation}
          <div class="bar-end">
            {actions}
            <ThemeButton lang={lang} />
            {langs.includes(other) && (
              <a class="button language" href={`${root}${other}/${path}`} hreflang={other} lang={other}>
                {messageText(other, "languageName")}
              </a>
            )}
          </div>
        </header>
        <main id="content" tabIndex={-1}>
          {children}
        </main>
        {needs.includes(entryPath(lang)) && <Wordless lang={lang} />}
        <footer class="colophon">
          {messageText(lang, site.book.title[lang] ? "madeWith" : "tagline")} ·{" "}
          {!site.isLive && (
            <>
              <a href={`${root}${lang}/${OFFLINE}/`}>{messageText(lang, "offline")}</a> ·{" "}
            </>
          )}
          <a href={`${root}notices.txt`}>{messageText(lang, "notices")}</a>
        </footer>
      </body>
    </html>
  );
}

export const toHtml = (page: VNode): string => `<!doctype html>${render(page)}`;
