// What makes a site work with no connection, and install as an app.
import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { encode } from "fast-png";
import { directionOf, type Locale } from "../locale/locale.ts";
import { messageText } from "../locale/messages.ts";
import { isText, type Manifest, manifestPath, type OfflinePart, PARTS } from "../offline/layout.ts";
import { PALETTE } from "../scene/palette.ts";
import { type Files, once } from "../system/files.ts";
import { entryPath, packageRoot } from "../system/package.ts";
import type { Site } from "./client.ts";
import { bookTitle, OFFLINE, Page, toHtml } from "./layout.tsx";
import { ROOT } from "./player-page.tsx";

const ICON_SIZES = [192, 512];

/** An engine has a folder and a worker of its name. */
const isOf = (part: OfflinePart, path: string) =>
  part !== "book" && new RegExp(`^(assets/)?${part === "pdf" ? "typst" : part}[/-]`).test(path);

/** The logo's three steps, within the part of an icon that no mask cuts. */
function icon(size: number): Uint8Array {
  const third = (at: number) => Math.floor(((at / size - 0.23) / 0.54) * 3);
  const data = Uint8Array.from({ length: size * size }, (_, pixel) => {
    const [column, row] = [third(pixel % size), third(Math.floor(pixel / size))];
    return Number(column < 3 && row < 3 && column + row >= 2);
  });
  const palette = [PALETTE.paper[0], PALETTE.now[0]].map((colour) => [
    ...Buffer.from(colour.slice(1), "hex"),
  ]);
  return encode({ width: size, height: size, data, channels: 1, depth: 8, palette });
}

function appManifest(site: Site, lang: Locale): string {
  const name = bookTitle(site, lang);
  return JSON.stringify({
    name,
    short_name: name,
    lang,
    dir: directionOf(lang),
    start_url: "./",
    scope: "../",
    display: "standalone",
    background_color: PALETTE.paper[0],
    theme_color: PALETTE.card[0],
    icons: ICON_SIZES.map((size) => ({
      src: `../assets/icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: "image/png",
      purpose: "any maskable",
    })),
  });
}

function savingPage(site: Site, lang: Locale): string {
  const [title, description] = [messageText(lang, "offline"), messageText(lang, "offline.summary")];
  const head = <script type="module" src={ROOT + entryPath("offline")} />;
  return toHtml(
    <Page
      {...{ site, lang, title, description, head }}
      root={ROOT}
      sheet="cover"
      path={`${OFFLINE}/`}
      needs={[entryPath("offline")]}
    >
      <div class="catalogue offline">
        <h1>{title}</h1>
        <p class="welcome">{description}</p>
        <div id="parts" />
        <p>{messageText(lang, "offline.install")}</p>
      </div>
    </Page>,
  );
}

/** It can count on no other file. */
function missingPage({ book }: Site): string {
  return toHtml(
    <html lang={book.langs[0]}>
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>{messageText(book.langs[0] ?? "fa", "offline.missing")}</title>
      <body style="margin:2em;font:18px/1.8 system-ui,sans-serif">
        {book.langs.map((lang) => (
          <p key={lang} lang={lang} dir={directionOf(lang)}>
            {messageText(lang, "offline.missing")} <a href={`./${lang}/`}>{messageText(lang, "lessons")}</a>
          </p>
        ))}
      </body>
    </html>,
  );
}

async function manifestOf(files: Files): Promise<Manifest> {
  const manifest = Object.fromEntries(PARTS.map((part) => [part, {}])) as Manifest;
  // Finished handouts are left out: with the engine, a reader can make any.
  for (const [path, make] of files) {
    if (/\.(pdf|xml)$|^404\.html$/.test(path)) continue;
    const content = await make();
    const bytes = Buffer.byteLength(content);
    const engine = PARTS.find((part) => isOf(part, path));
    // An engine is of no use without the editor and the dialogs, so each part has all the scripts.
    const owners = engine ? [engine] : /^assets\/.*\.js$/.test(path) ? PARTS : (["book"] as const);
    const sent = isText(path) ? gzipSync(content).length : bytes;
    for (const part of owners) manifest[part][encodeURI(path)] = [sent, bytes];
  }
  return manifest;
}

/** The site's files, with those that keep them. */
export function withOffline(site: Site, others: Files): Files {
  const { version, book } = site;
  const kept: Files = new Map(others);
  for (const size of ICON_SIZES)
    kept.set(
      `assets/icon-${size}.png`,
      once(async () => icon(size)),
    );
  for (const lang of book.langs) {
    kept.set(`${lang}/app.webmanifest`, async () => appManifest(site, lang));
    kept.set(`${lang}/${OFFLINE}/index.html`, async () => savingPage(site, lang));
  }
  const worker = async () => {
    const script = await readFile(new URL("dist/service-worker.js", packageRoot), "utf8");
    const given = { version, updater: entryPath("updater"), missingPage: missingPage(site) };
    return `const SITE=${JSON.stringify(given)};${script}`;
  };
  return new Map([
    ...kept,
    [manifestPath(version), once(async () => JSON.stringify(await manifestOf(kept)))],
    ["sw.js", worker],
  ]);
}
