import { messageText } from "../locale/messages.ts";
import type { Site } from "./client.ts";
import { Page, toHtml } from "./layout.tsx";

/** The front door, which leads to the catalogue of the book's first language, or the page for an address that leads nowhere. */
export function signpostPage(site: Site, kind: "front" | "missing"): string {
  const { langs } = site.book;
  const [first = "fa"] = langs;
  const [key, root] =
    kind === "front" ? (["tagline", "./"] as const) : (["notFound", site.base ?? "/"] as const);
  const head =
    kind === "front" ? (
      <meta http-equiv="refresh" content={`0; url=${root}${first}/`} />
    ) : (
      <meta name="robots" content="noindex" />
    );
  const title = messageText(first, key);
  return toHtml(
    <Page site={site} lang={first} root={root} path="" title={title} description={title} head={head}>
      <div class="catalogue">
        <h1>{title}</h1>
        {langs.map((lang) => (
          <p key={lang} lang={lang} class="welcome">
            <bdi>
              {lang !== first && `${messageText(lang, key)} `}
              <a href={`${root}${lang}/`}>{messageText(lang, "lessons")}</a>
            </bdi>
          </p>
        ))}
      </div>
    </Page>,
  );
}

export function sitemap({ url, base = "/" }: Site, paths: readonly string[]): string {
  const pages = paths.filter((path) => path.endsWith("/index.html"));
  const top = (url ?? encodeURI(base)).replaceAll("&", "&amp;");
  const entries = pages.map(
    (path) => `<url><loc>${top}${encodeURI(path.replace(/index\.html$/, ""))}</loc></url>\n`,
  );
  return `<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${entries.join("")}</urlset>\n`;
}
